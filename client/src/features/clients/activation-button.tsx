import { Button, Stack } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { formatCents } from '#common/money';
import { displayName } from '#common/text';
import {
  ClientAccountDocument,
  ClientDeactivateDocument,
  ClientReactivateDocument,
  type ClientSummaryFragment,
} from '../../gql/graphql';
import { useAction } from '../../lib/apollo/use-action';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { ConfirmDialog } from '../../ui/portal/confirm-dialog';
import { Notice } from '../../ui/portal/notice';
import { toast } from '../../ui/portal/toast';

function Owing({ clientId }: { clientId: string }): ReactNode {
  const balance = useLiveQuery(ClientAccountDocument, { clientId }).data?.clientAccount?.ageing.balance ?? 0;
  return (
    balance !== 0 && (
      <Notice tone="waiting">
        {balance > 0
          ? `They still owe ${formatCents(balance)}. Their invoices stay open.`
          : `You hold ${formatCents(-balance)} of theirs as credit.`}
      </Notice>
    )
  );
}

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
          <Stack gap={12}>
            <p>
              Nobody can open this client in the portal, and a login with no other client is signed out. Nothing is
              erased, and you can reactivate them at any time.
            </p>
            <p>
              Their open requests and returns are closed, anything waiting for a signature is cancelled, and recurring
              invoices are paused. Reactivating does not undo that.
            </p>
            <Owing clientId={id} />
          </Stack>
        </ConfirmDialog>
      )}
    </>
  );
}
