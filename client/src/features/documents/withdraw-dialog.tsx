import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { ActiveRequestsDocument, type FileSummaryFragment } from '../../gql/graphql';
import { useViewer } from '../../lib/session/use-session';
import { ConfirmDialog } from '../../ui/portal/confirm-dialog';
import { useSend } from '../../ui/portal/use-send';
import { dismissReceipt } from './sending/commands';
import { withdrawalKind } from './withdrawal-kind';

export function WithdrawDialog({ file, onClose }: { file: FileSummaryFragment; onClose: () => void }): ReactNode {
  const viewer = useViewer();
  const withdraw = useSend(withdrawalKind);
  const item = useQuery(ActiveRequestsDocument, { fetchPolicy: 'cache-only' })
    .data?.myRequests.flatMap(({ items }) => items)
    .find(({ files }) => files.some(({ id }) => id === file.id));
  async function confirm(): Promise<void> {
    const failure = await withdraw.run({ id: file.id, name: file.name, itemId: item?.id });
    onClose();
    if (!failure) await dismissReceipt(viewer.id, file).catch(() => undefined);
  }
  return (
    <ConfirmDialog
      title="Withdraw this file?"
      confirm="Withdraw"
      busy={withdraw.busy}
      onConfirm={confirm}
      onClose={onClose}
    >
      “{file.name}” will be erased from our records. This cannot be undone.
      {file.fromFirm && ' The client’s history shows whether they have already opened it.'}
    </ConfirmDialog>
  );
}
