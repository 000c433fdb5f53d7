import { useQuery } from '@apollo/client/react';
import { unreadAfter } from '../../features/messages/threads/kinds';
import { owedAfter } from '../../features/returns/with-outbox';
import { ActiveRequestsDocument, TabCountsDocument } from '../../gql/graphql';
import { usePending } from '../../lib/outbox/use-outbox';

export interface TabCounts {
  requests: number;
  messages: number;
}

/** What waits for a client, less what they have dealt with on this device. */
export function useTabCounts(): TabCounts | undefined {
  const pending = usePending();
  const counts = useQuery(TabCountsDocument, { fetchPolicy: 'cache-only' }).data;
  const active = useQuery(ActiveRequestsDocument, { fetchPolicy: 'cache-only' }).data?.myRequests ?? [];
  return (
    counts && {
      requests: owedAfter(counts.requests.totalCount, active, pending),
      messages: unreadAfter(counts.unreadMessageCount, pending),
    }
  );
}
