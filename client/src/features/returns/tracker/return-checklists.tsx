import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatShortDay } from '#common/time';
import {
  BoardDocument,
  type BoardRowFragment,
  RequestLinkDocument,
  type WholeReturnFragment,
} from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { Detail } from '../../../ui/portal/detail';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel } from '../../../ui/portal/panel';
import { Row, Rows } from '../../../ui/portal/rows';
import { toast } from '../../../ui/portal/toast';
import { RequestStatus, Tally } from '../request-status';

/** A return's checklists, and its client's active ones that belong to no return. */
export function ReturnChecklists({
  taxReturn: { id, client, checklistOn },
}: {
  taxReturn: WholeReturnFragment;
}): ReactNode {
  const own = useLiveQuery(BoardDocument, { filter: { returnId: id }, first: 20 });
  const active = useLiveQuery(BoardDocument, { filter: { clientId: client.id, view: 'ACTIVE' }, first: 20 });
  const loose = active.data?.requests.nodes.filter(({ returnId }) => !returnId) ?? [];
  const link = useAction(RequestLinkDocument);

  async function toggle(request: BoardRowFragment): Promise<void> {
    const outcome = await link.run({ input: { id: request.id, returnId: request.returnId ? null : id } });
    if (!outcome.ok) toast.error('Could not change the request', outcome.message);
  }

  const row = (request: BoardRowFragment): ReactNode => {
    const verb = request.returnId ? 'Detach' : 'Attach';
    const button = (
      <Button
        size="sm"
        variant={request.returnId ? 'subtle' : 'outline'}
        disabled={link.busy}
        aria-label={`${verb} ${request.title}`}
        onClick={() => toggle(request)}
      >
        {verb}
      </Button>
    );
    return (
      <Row key={request.id} actions={button}>
        <Link to={adminPath('requests', { request: request.id })}>{request.title}</Link>
        {request.returnId ? <RequestStatus request={request} forStaff /> : <Detail>Belongs to no return</Detail>}
        <Tally items={request.items} />
      </Row>
    );
  };
  const none = checklistOn ? `Its checklist goes out on ${formatShortDay(checklistOn)}.` : 'It has none.';
  return (
    <Panel
      title="Checklists"
      description={own.data?.requests.totalCount === 0 && none}
      actions={
        <Link to={adminPath('requests', { request: 'new', client: client.id, return: id })}>Send a checklist</Link>
      }
    >
      <Loaded query={own} what="its checklists">
        {({ requests: { nodes } }) => {
          const all = [...nodes, ...loose].filter(
            (request, at, both) => both.findIndex((other) => other.id === request.id) === at,
          );
          return all.length > 0 && <Rows label="Checklists">{all.map(row)}</Rows>;
        }}
      </Loaded>
    </Panel>
  );
}
