import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ActiveRequestsDocument, OwnRequestDocument, PastRequestsDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { tabPath } from '../../lib/portal-paths';
import { useParam } from '../../lib/use-param';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { Pager, usePaging } from '../../ui/portal/pager';
import { Panel, Panels } from '../../ui/portal/panel';
import { Checklist } from './checklist';
import type { FileParts } from './file-parts';
import { RequestRows } from './request-rows';
import classes from './requests.module.css';

// As in the query, which states it so that the server does not cost it as a page of 100.
const PAST_PAGE_SIZE = 10;

const GONE = (
  <EmptyState title="This request is no longer here">Any files that you sent for it are under Upload Files.</EmptyState>
);

/** The client's requests, or the one that the address names. */
export function MyRequests({ parts }: { parts: FileParts }): ReactNode {
  const [id] = useParam('request');
  const paging = usePaging(null, PAST_PAGE_SIZE);
  const active = useLiveQuery(ActiveRequestsDocument, {});
  const past = useLiveQuery(PastRequestsDocument, { after: paging.variables.after });
  // The lists are what the device keeps, so a request is asked for by itself only if neither has it.
  const listed = [...(active.data?.myRequests ?? []), ...(past.data?.requests.nodes ?? [])].find(
    (request) => request.id === id,
  );
  const single = useLiveQuery(OwnRequestDocument, { id }, { skip: !id || Boolean(listed) });

  if (id) {
    return (
      <div className={classes.page}>
        <Link className={classes.back} to={tabPath('requests')}>
          All requests
        </Link>
        <Loaded query={listed ? { ...active, data: { request: listed } } : single} what="the request">
          {({ request }) => (request ? <Checklist key={request.id} request={request} parts={parts} /> : GONE)}
        </Loaded>
      </div>
    );
  }
  return (
    <div className={classes.page}>
      <Panels>
        <Panel title="Requests">
          <Loaded query={active} what="your requests">
            {({ myRequests: nodes }) =>
              nodes.length > 0 ? (
                <RequestRows label="Current requests" requests={nodes} />
              ) : (
                <EmptyState title="Nothing to send right now">
                  When we need documents, a checklist appears here.
                </EmptyState>
              )
            }
          </Loaded>
        </Panel>
        {past.data && past.data.requests.totalCount > 0 && (
          <Panel title="Past Requests">
            <RequestRows label="Past requests" requests={past.data.requests.nodes} />
            <Pager paging={paging} page={past.data.requests} />
          </Panel>
        )}
      </Panels>
    </div>
  );
}
