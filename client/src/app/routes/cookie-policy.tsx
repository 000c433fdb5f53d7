import type { ReactNode } from 'react';
import { content } from '../../features/legal/cookie-policy.md';
import { LegalPage } from '../../features/legal/legal-page';
import { CookieChoice } from '../../features/website/consent/cookie-choice';

export function Page(): ReactNode {
  return (
    <LegalPage
      path="/cookie-policy"
      title="Cookie Policy"
      description="The one cookie we set, what else your browser keeps for us, and how to change your choice."
      text={content}
    >
      <CookieChoice />
    </LegalPage>
  );
}
