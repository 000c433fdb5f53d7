import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { displayName } from '#common/text';
import { BoardDocument, type RequestView } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { Panel } from '../../../ui/portal/panel';
import { Row, Rows } from '../../../ui/portal/rows';
import { RequestStatus, Tally } from '../request-status';

/** The top of one view of the board, for the admin's home. With nothing in it, it takes no room. */
export function RequestShortlist({ title, view }: { title: string; view: RequestView }): ReactNode {
  const requests = useLiveQuery(BoardDocument, { filter: { view }, first: 5 }).data?.requests;
  if (!requests?.totalCount) return null;
  return (
    <Panel title={title} actions={<Link to={adminPath('requests', { view })}>View All</Link>}>
      <Rows label={title}>
        {requests.nodes.map((request) => (
          <Row key={request.id} actions={<RequestStatus request={request} forStaff />}>
            <Link to={adminPath('requests', { request: request.id })}>
              {displayName(request.client)}: {request.title}
            </Link>
            <Tally items={request.items} />
          </Row>
        ))}
      </Rows>
    </Panel>
  );
}
