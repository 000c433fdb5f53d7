import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { PasswordResetDocument, PasswordResetHolderDocument } from '../../../gql/graphql';
import { authPaths } from '../../../lib/portal-paths';
import { post } from '../../../lib/post';
import { AuthLayout } from './auth-layout';
import { SetPasswordForm } from './set-password-form';

export function ResetPage(): ReactNode {
  return (
    <AuthLayout
      title="Choose a new password"
      lead="This also signs you out on every other device."
      footer={<Link to={authPaths.signIn}>Back to sign in</Link>}
    >
      <SetPasswordForm
        holderQuery={PasswordResetHolderDocument}
        button="Save the new password"
        remedy={<Link to={authPaths.forgot}>Ask for a new link</Link>}
        redeem={async ({ token, email, code, password, secondFactor }, operationId) =>
          (
            await post(
              PasswordResetDocument,
              { input: { token, email, code, password, secondFactor } },
              { operationId },
            )
          ).passwordReset
        }
      />
    </AuthLayout>
  );
}
