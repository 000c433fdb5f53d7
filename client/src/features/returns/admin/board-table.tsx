import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { besideName, displayName } from '#common/text';
import { formatShortDay } from '#common/time';
import type { BoardRowFragment } from '../../../gql/graphql';
import { adminPath } from '../../../lib/portal-paths';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail } from '../../../ui/portal/detail';
import type { Selection } from '../../../ui/portal/use-selection';
import { isOwed, RequestStatus, Tally } from '../request-status';

const NAMED = 2;

function stillOwed({ items, state }: BoardRowFragment): string {
  const owed = state === 'CLOSED' ? [] : items.filter(isOwed).map(({ label }) => label);
  if (owed.length === 0) return '';
  const named = owed.slice(0, NAMED).map((label) => (label.endsWith('?') ? `“${label}”` : label));
  return `Owes: ${named.join('; ')}${owed.length > NAMED ? `; and ${owed.length - NAMED} more` : ''}`;
}

const CLIENT: Column<BoardRowFragment> = {
  heading: 'Client',
  cell: ({ client }) => (
    <>
      <Link to={adminPath('clients', { client: client.id, section: 'requests' })}>{displayName(client)}</Link>
      <Detail>{besideName(client, 'companyName')}</Detail>
    </>
  ),
};

const COLUMNS: Column<BoardRowFragment>[] = [
  {
    heading: 'Request',
    cell: ({ id, title, dueOn }) => (
      <>
        <Link to={adminPath('requests', { request: id })}>{title}</Link>
        <Detail>Due {formatShortDay(dueOn)}</Detail>
      </>
    ),
  },
  {
    heading: 'Progress',
    cell: (request) => (
      <>
        <Tally items={request.items} />
        <Detail>{stillOwed(request)}</Detail>
      </>
    ),
  },
  {
    heading: 'Status',
    cell: (request) => (
      <>
        <RequestStatus request={request} forStaff />
        <Detail>
          {request.state === 'OPEN' && request.followedUpOn && `Followed up ${formatShortDay(request.followedUpOn)}`}
        </Detail>
      </>
    ),
  },
];

interface BoardTableProps {
  requests: BoardRowFragment[];
  selection?: Selection;
  oneClient?: boolean;
}

export function BoardTable({ requests, selection, oneClient }: BoardTableProps): ReactNode {
  return (
    <DataTable
      label="Requests"
      columns={oneClient ? COLUMNS : [CLIENT, ...COLUMNS]}
      rows={requests}
      selection={selection}
      nameOf={({ client, title }) => `${title} for ${displayName(client)}`}
    />
  );
}
