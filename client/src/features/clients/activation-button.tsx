import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { displayName } from '#common/text';
import { ClientDeactivateDocument, ClientReactivateDocument, type ClientSummaryFragment } from '../../gql/graphql';
import { useAction } from '../../lib/apollo/use-action';
import { ConfirmDialog } from '../../ui/portal/confirm-dialog';
import { toast } from '../../ui/portal/toast';

export function ActivationButton({ client }: { client: ClientSummaryFragment }): ReactNode {
  const { id, status, account, joinedAt } = client;
  const deactivate = useAction(ClientDeactivateDocument);
  const reactivate = useAction(ClientReactivateDocument);
  const [confirming, setConfirming] = useState(false);

  async function shut(): Promise<void> {
    const outcome = await deactivate.run({ input: { id } });
    if (outcome.ok) toast.success('Client deactivated');
    else toast.error('Could not deactivate', outcome.message);
    setConfirming(false);
  }

  async function reopen(): Promise<void> {
    const outcome = await reactivate.run({ input: { id } });
    const next = joinedAt
      ? 'They can sign in with the password they had.'
      : 'Invite them again if they should use the portal.';
    if (outcome.ok) toast.success('Client reactivated', next);
    else toast.error('Could not reactivate', outcome.message);
  }

  return (
    <>
      {status === 'DEACTIVATED' ? (
        <Button size="sm" loading={reactivate.busy} onClick={reopen}>
          Reactivate
        </Button>
      ) : (
        <Button variant="subtle" size="sm" color="error" onClick={() => setConfirming(true)}>
          Deactivate
        </Button>
      )}
      {confirming && (
        <ConfirmDialog
          title={`Deactivate ${displayName(account)}?`}
          confirm="Deactivate"
          busy={deactivate.busy}
          onConfirm={shut}
          onClose={() => setConfirming(false)}
        >
          Nobody can open this client in the portal, their open requests are closed, and a login with no other client is
          signed out. Nothing is erased, and you can reactivate them at any time.
        </ConfirmDialog>
      )}
    </>
  );
}
