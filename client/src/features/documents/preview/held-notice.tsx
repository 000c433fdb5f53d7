import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { type ReactNode, useEffect } from 'react';
import { type ScanState, whyHeld } from '#common/files/scan-states';
import { SECOND_MS } from '#common/limits';
import { FileRescanDocument, FileScanDocument, type FileSummaryFragment } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useViewer } from '../../../lib/session/use-session';
import { Notice } from '../../../ui/portal/notice';
import { toast } from '../../../ui/portal/toast';

const POLL_MS = 2 * SECOND_MS;

/** Follows a held file, so that it opens by itself once it has passed. */
export function useScanState({ id, scanState }: FileSummaryFragment): ScanState {
  const { data, startPolling, stopPolling } = useQuery(FileScanDocument, {
    variables: { id },
    skip: !whyHeld(scanState),
    fetchPolicy: 'network-only',
  });
  const state = data?.file?.scanState ?? scanState;
  useEffect(() => {
    if (state !== 'PENDING') return undefined;
    startPolling(POLL_MS);
    return stopPolling;
  }, [state, startPolling, stopPolling]);
  return state;
}

export function HeldNotice({ id, state }: { id: string; state: ScanState }): ReactNode {
  const { isAdmin } = useViewer();
  const rescan = useAction(FileRescanDocument);
  async function scanAgain(): Promise<void> {
    const outcome = await rescan.run({ input: { id } });
    if (outcome.ok) toast.success('Sent to the scanner again');
    else toast.error('Could not scan the file again', outcome.message);
  }
  if (state === 'PENDING') return <Notice tone="waiting">{whyHeld(state)}</Notice>;
  const action = isAdmin && (
    <Button variant="outline" size="sm" loading={rescan.busy} onClick={scanAgain}>
      Scan again
    </Button>
  );
  return (
    <Notice tone="error" action={action}>
      {whyHeld(state)}
    </Notice>
  );
}
