import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { BoardDocument, type PersonFragment } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { Panel } from '../../../ui/portal/panel';
import { BoardTable } from './board-table';

export function ClientRequests({ client: { id } }: { client: PersonFragment }): ReactNode {
  const paging = usePaging(id);
  const query = useLiveQuery(BoardDocument, { filter: { clientId: id }, ...paging.variables });
  const add = (
    <Button size="sm" component={Link} to={adminPath('requests', { request: 'new', client: id })}>
      New Request
    </Button>
  );
  return (
    <Panel title="Requests" actions={add}>
      <Loaded query={query} what="requests">
        {({ requests }) => (
          <>
            {requests.nodes.length > 0 ? (
              <BoardTable oneClient requests={requests.nodes} />
            ) : (
              <EmptyState title="No requests yet" />
            )}
            <Pager paging={paging} page={requests} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
