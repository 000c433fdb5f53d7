import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { type ClientSummaryFragment, InvitationResendDocument, InvitationRevokeDocument } from '../../gql/graphql';
import { useAction } from '../../lib/apollo/use-action';
import { toast } from '../../ui/portal/toast';
import { usePasswordGate } from '../../ui/portal/use-password-gate';
import { useInvitationToast } from './use-invitation-toast';

export function InvitationActions({
  client: { id, status, account, invitationMail },
}: {
  client: ClientSummaryFragment;
}): ReactNode {
  const address = invitationMail?.recipient ?? account.email;
  const resend = useAction(InvitationResendDocument);
  const [guard, passwordDialog] = usePasswordGate();
  const announce = useInvitationToast();
  const revoke = useAction(InvitationRevokeDocument);

  async function sendAgain(): Promise<void> {
    const outcome = await guard(() => resend.run({ input: { id } }));
    if (outcome.ok) announce(outcome.payload.client);
    else if (outcome.problems[0]?.code === 'JUST_SENT') toast.waiting('Nothing new was sent', outcome.message);
    else toast.error('Invitation Failed', outcome.message);
  }

  async function withdraw(): Promise<void> {
    const outcome = await guard(() => revoke.run({ input: { id } }));
    if (outcome.ok)
      toast.success(
        'Invitation revoked',
        `The link and code for ${address} no longer work, for any client that they were to open.`,
      );
    else toast.error('Could not revoke', outcome.message);
  }

  if (status === 'ACTIVE' || status === 'DEACTIVATED' || (status === 'NOT_INVITED' && !account.email)) return null;
  return (
    <>
      <Button variant="subtle" size="sm" loading={resend.busy} onClick={sendAgain}>
        {status === 'NOT_INVITED' ? 'Invite' : 'Resend'}
      </Button>
      {passwordDialog}
      {status === 'INVITED' && (
        <Button variant="subtle" size="sm" color="error" loading={revoke.busy} onClick={withdraw}>
          Revoke
        </Button>
      )}
    </>
  );
}
