import type { ReactNode } from 'react';
import { type DashboardQuery, PastRequestsDocument } from '../../gql/graphql';
import { useKept } from '../../lib/apollo/use-kept';
import type { LiveQuery } from '../../lib/apollo/use-live-query';
import { usePending } from '../../lib/outbox/use-outbox';
import { Loaded } from '../../ui/portal/loaded';
import { Panel } from '../../ui/portal/panel';
import { RequestRows } from './request-rows';
import { withOutbox } from './with-outbox';

/** Leads the dashboard. It also keeps past requests on the device. */
export function NeededFromYou({ query }: { query: LiveQuery<DashboardQuery> }): ReactNode {
  const active = query.data?.myRequests;
  useKept(PastRequestsDocument, {}, active?.length);
  const pending = usePending();
  const owed = active?.filter((request) => {
    const { state, waiting } = withOutbox(request, pending);
    return state === 'OPEN' || waiting.length > 0;
  });
  return (
    <Panel
      title="What We Need From You"
      description={
        owed?.length === 0 &&
        `Nothing ${query.data?.toSignCount ? 'else ' : ''}right now. We will tell you when that changes.`
      }
    >
      <Loaded query={query} what="your requests">
        {() => owed && owed.length > 0 && <RequestRows label="Requests to answer" requests={owed} />}
      </Loaded>
    </Panel>
  );
}
