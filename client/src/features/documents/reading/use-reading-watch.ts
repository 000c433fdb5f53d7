import { useApolloClient } from '@apollo/client/react';
import { useEffect, useEffectEvent, useRef } from 'react';
import { problemWords } from '#common/files/slips';
import { SECOND_MS } from '#common/limits';
import { LatestFilesDocument } from '../../../gql/graphql';
import { useViewer } from '../../../lib/session/use-session';
import { refreshQueries } from '../../../lib/apollo/refresh';
import { toast } from '../../../ui/portal/toast';
import { isTroubled } from './file-trouble';

const POLL_MS = 3 * SECOND_MS;
// After two minutes the portal's own refresh will do.
const MOST_POLLS = 40;
const WATCH_MS = MOST_POLLS * POLL_MS;

/** Follows files that this device has just sent until they are read, so that their sender hears of a wrong one at once. */
export function useReadingWatch(receiptTimes: number[]): void {
  const client = useApolloClient();
  const { isAdmin } = useViewer();
  const seen = useRef(new Set<string>());
  const newest = Math.max(0, ...receiptTimes);

  /** Whether any is still to be read. */
  const look = useEffectEvent(async (isOver: () => boolean): Promise<boolean> => {
    const { data } = await client.query({ query: LatestFilesDocument, fetchPolicy: 'no-cache' });
    if (isOver()) return false;
    // Receipts are kept for a day, and an earlier batch is no longer news.
    const recent = receiptTimes.filter((time) => newest - time < WATCH_MS);
    const own = data?.files.nodes.filter(({ receivedAt }) => recent.includes(Date.parse(receivedAt))) ?? [];
    const read = own.filter(
      ({ id, readState }) => readState !== 'WAITING' && readState !== 'OFF' && !seen.current.has(id),
    );
    for (const { id } of read) seen.current.add(id);
    // A toast would cover a dialog's own controls, and the home screen lists these too.
    const told = document.querySelector('[role=dialog]') ? [] : read.filter(isTroubled).slice(0, 1);
    for (const { originalName, problem, doubt } of told) {
      toast.waiting(`Please check ${originalName}`, problem ? problemWords[problem].advice : doubt?.message);
    }
    if (read.length > 0) await refreshQueries(client);
    return own.some(({ readState }) => readState === 'WAITING');
  });

  useEffect(() => {
    if (isAdmin || Date.now() - newest > WATCH_MS) return undefined;
    let [polls, isOver] = [0, false];
    async function poll(): Promise<void> {
      const waits = await look(() => isOver).catch(() => false);
      if (waits && !isOver && ++polls < MOST_POLLS) timer = setTimeout(poll, POLL_MS);
    }
    let timer = setTimeout(poll, POLL_MS);
    return () => {
      isOver = true;
      clearTimeout(timer);
    };
  }, [newest, isAdmin]);
}
