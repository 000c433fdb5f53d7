import type { ReactNode } from 'react';
import { useLocation } from 'react-router';
import { LEGAL_SLUGS } from '#common/articles/summary';
import { LegalPage } from '../../features/legal/legal-page';

export function Page(): ReactNode {
  const { pathname } = useLocation();
  const slug = LEGAL_SLUGS.find((legal) => pathname.startsWith(`/${legal}`));
  return slug && <LegalPage slug={slug} />;
}
