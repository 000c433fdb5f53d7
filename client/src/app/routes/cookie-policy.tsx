import type { ReactNode } from 'react';
import { LegalPage } from '../../features/legal/legal-page';
import { CookieChoice } from '../../features/website/consent/cookie-choice';

export function Page(): ReactNode {
  return (
    <LegalPage slug="cookie-policy">
      <CookieChoice />
    </LegalPage>
  );
}
