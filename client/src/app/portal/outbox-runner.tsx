import { useApolloClient } from '@apollo/client/react';
import { useEffect, useRef } from 'react';
import { backoffMs } from '#common/limits';
import { DashboardDocument, TabCountsDocument } from '../../gql/graphql';
import { refreshQueries } from '../../lib/apollo/refresh';
import { useOnline } from '../../lib/connection';
import { isUnsent } from '../../lib/outbox/action';
import { catchUp, removeOldReceipts } from '../../lib/outbox/catch-up';
import { runOutbox } from '../../lib/outbox/in-page';
import { kindOf } from '../../lib/outbox/kind';
import { useOutbox, usePending } from '../../lib/outbox/use-outbox';
import { reloadViewer } from '../../lib/session/session';
import { useViewer } from '../../lib/session/use-session';
import { toast } from '../../ui/portal/toast';
import { kinds } from '../outbox-kinds';

const SETTLE_MS = 200;

/** Brings the server's word up to date with what has been sent, by this page, another tab or the service worker. */
function useCatchUp(): void {
  const apollo = useApolloClient();
  const { id, isAdmin } = useViewer();
  const online = useOnline();
  const pending = usePending();
  // Not after each file of a batch, which would take the connection from the rest.
  const busyKinds = pending.flatMap(({ sending, kind }) => (sending ? kind : []));
  const owed = pending
    .flatMap((action) => (action.state === 'done' && !busyKinds.includes(action.kind) ? action.id : []))
    .join();

  useEffect(() => {
    if (!owed || !online) return undefined;
    const lists = [{ query: DashboardDocument }, { query: TabCountsDocument }];
    let stopped = false;
    let timer = setTimeout(attempt, SETTLE_MS, 1);
    function attempt(tries: number): void {
      catchUp(apollo, id, kinds, isAdmin ? null : lists).catch(() => {
        if (!stopped) timer = setTimeout(attempt, backoffMs(tries), tries + 1);
      });
    }
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [apollo, id, isAdmin, online, owed]);
  useEffect(() => void (owed || removeOldReceipts(id).catch(() => undefined)), [id, owed]);
}

/** Announces what becomes of each action while the portal is open. */
function useAnnouncements(): void {
  const apollo = useApolloClient();
  const actions = useOutbox();
  const before = useRef(actions);
  useEffect(() => {
    const earlier = new Map(before.current.map(({ id, state }) => [id, state]));
    before.current = actions;
    for (const action of actions.filter(({ id, state }) => earlier.get(id) !== state)) {
      const { toasts, changesViewer } = kindOf(action, kinds) ?? {};
      if (action.state === 'done' && toasts?.done) toast.success(toasts.done);
      if (action.state !== 'refused' || !toasts) continue;
      const [title, message = action.problem?.message] = toasts.refused;
      // A pile of toasts would hide the notice that lists the refusals.
      const first = actions.find((other) => other.state === 'refused' && kindOf(other, kinds)?.toasts);
      if (action === first) toast.error(title, message);
      // A refusal usually means that the screen is out of date.
      void (changesViewer ? reloadViewer() : refreshQueries(apollo));
    }
  }, [actions, apollo]);
}

/** Sends what waits, whichever tab of the portal is showing. */
export function OutboxRunner(): null {
  const apollo = useApolloClient();
  useEffect(() => runOutbox(kinds, () => void refreshQueries(apollo)), [apollo]);
  useCatchUp();
  useAnnouncements();

  const wouldLose = useOutbox().some((action) => action.state === 'saving' || (action.inMemory && isUnsent(action)));
  useEffect(() => {
    const stop = new AbortController();
    if (wouldLose) addEventListener('beforeunload', (event) => event.preventDefault(), stop);
    return () => stop.abort();
  }, [wouldLose]);
  return null;
}
