import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { firm } from '#common/firm/current';
import { InvitationAcceptDocument, InviteeDocument } from '../../../gql/graphql';
import { authPaths } from '../../../lib/portal-paths';
import { post } from '../../../lib/post';
import { AuthLayout } from './auth-layout';
import { SetPasswordForm } from './set-password-form';

export function AcceptPage(): ReactNode {
  return (
    <AuthLayout
      title="Accept your invitation"
      lead="Choose a password, and your portal is ready."
      footer={<Link to={authPaths.signIn}>I already have a password</Link>}
    >
      <SetPasswordForm
        isInvitation
        holderQuery={InviteeDocument}
        button="Create my account"
        remedy={`If you have chosen a password, sign in. If not, call ${firm.phone.display} for a new invitation.`}
        redeem={async (input, operationId) =>
          (await post(InvitationAcceptDocument, { input }, { operationId })).invitationAccept
        }
      />
    </AuthLayout>
  );
}
