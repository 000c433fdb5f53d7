import type { ReactNode } from 'react';
import { SignInPage } from '../../features/identity/sign-in/sign-in-page';
import { KeptNotice } from './kept-notice';

export function SignIn({ ended }: { ended: boolean }): ReactNode {
  return <SignInPage ended={ended} notice={<KeptNotice />} />;
}
