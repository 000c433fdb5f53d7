import { useApolloClient } from '@apollo/client/react';
import { useEffect } from 'react';
import { useNavigate } from 'react-router';
import { BadgeCountDocument, PushKeyDocument, PushSubscribeDocument } from '../../gql/graphql';
import { refreshQueries } from '../../lib/apollo/refresh';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { useOnline } from '../../lib/connection';
import { useViewer } from '../../lib/session/use-session';
import { showBadge } from './badge';
import { hasOptedIn, subscribeDevice } from './subscription';

/** Keeps the icon's number true, the subscription tied to the present session, and the screen in step with pushes. */
export function PushRunner(): null {
  const { id } = useViewer();
  const apollo = useApolloClient();
  const navigate = useNavigate();
  const online = useOnline();

  const count = useLiveQuery(BadgeCountDocument, {}).data?.badgeCount;
  useEffect(() => void (count !== undefined && showBadge(count)), [count]);
  useEffect(() => () => void showBadge(0), []);

  useEffect(() => {
    async function renew(): Promise<void> {
      if (!(await hasOptedIn(id))) return;
      const key = (await apollo.query({ query: PushKeyDocument, fetchPolicy: 'network-only' })).data?.pushKey;
      if (key)
        await apollo.mutate({ mutation: PushSubscribeDocument, variables: { input: await subscribeDevice(key) } });
    }
    // A failure is made good at the next start or reconnection.
    if (online) renew().catch(() => undefined);
  }, [apollo, id, online]);

  useEffect(() => {
    const stop = new AbortController();
    function onMessage({ data }: MessageEvent): void {
      if (data?.type !== 'PUSHED') return;
      if (data.path) void navigate(data.path);
      void refreshQueries(apollo);
    }
    navigator.serviceWorker?.addEventListener('message', onMessage, stop);
    return () => stop.abort();
  }, [apollo, navigate]);
  return null;
}
