import { Button, NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { clientStatusLabels } from '#common/clients';
import { besideName, displayName, plural } from '#common/text';
import { formatDate } from '#common/time';
import { ClientsDocument, type ClientStatus, type ClientSummaryFragment } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { adminPath } from '../../lib/portal-paths';
import { useParam } from '../../lib/use-param';
import { type Column, DataTable, Detail } from '../../ui/portal/data-table';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { Pager, usePaging } from '../../ui/portal/pager';
import { FieldRow, Panel, Panels } from '../../ui/portal/panel';
import { SearchBox } from '../../ui/portal/search-box';
import { StatusOf } from './client-status';
import { DemoUserButton } from './demo-user';
import { InvitationActions } from './invitation-actions';
import { InvitePanel } from './invite-panel';

const STATUSES = Object.keys(clientStatusLabels) as ClientStatus[];
const STATUS_CHOICES = [
  { value: '', label: 'Any status' },
  ...STATUSES.map((value) => ({ value, label: clientStatusLabels[value] })),
];

const COLUMNS: Column<ClientSummaryFragment>[] = [
  {
    heading: 'Client',
    cell: ({ id, account }) => (
      <>
        <Link to={adminPath('clients', { client: id })}>{displayName(account)}</Link>
        <Detail>{besideName(account, 'companyName', 'email')}</Detail>
      </>
    ),
  },
  { heading: 'Status', cell: (client) => <StatusOf client={client} /> },
  {
    heading: 'Last activity',
    kind: 'date',
    cell: ({ lastActiveAt }) => (lastActiveAt ? formatDate(lastActiveAt) : 'None'),
  },
  { heading: 'New files', kind: 'figure', cell: ({ newFileCount: count }) => (count ? <strong>{count}</strong> : 0) },
  {
    heading: 'Open requests',
    kind: 'figure',
    cell: ({ openRequestCount: count }) => (count ? <strong>{count}</strong> : 0),
  },
  { heading: 'Actions', kind: 'actions', cell: (client) => <InvitationActions client={client} /> },
];

export function ClientsPanel(): ReactNode {
  const [search, setSearch] = useParam('search');
  const [status, setStatus] = useParam('status');
  const filter = { search, statuses: STATUSES.filter((known) => known === status) };
  const paging = usePaging(filter);
  const query = useLiveQuery(ClientsDocument, { filter, ...paging.variables });
  const actions = (
    <>
      <DemoUserButton />
      <Button variant="outline" size="sm" component={Link} to={adminPath('clients', { view: 'import' })}>
        Import
      </Button>
      <Button variant="outline" size="sm" component="a" href="/exports/clients.csv" download>
        Export CSV
      </Button>
    </>
  );

  return (
    <Panels>
      <InvitePanel />
      <Panel
        title="Clients"
        actions={actions}
        description={query.data && plural(query.data.clients.totalCount, 'client')}
      >
        <FieldRow>
          <SearchBox
            label="Search clients"
            placeholder="Search by name, company or email"
            value={search}
            onChange={setSearch}
          />
          <NativeSelect
            aria-label="Status"
            data={STATUS_CHOICES}
            value={status}
            onChange={({ currentTarget }) => setStatus(currentTarget.value)}
          />
        </FieldRow>
        <Loaded query={query} what="clients" failureTitle="Failed to fetch clients">
          {({ clients }) => (
            <>
              {clients.nodes.length > 0 ? (
                <DataTable label="Clients" columns={COLUMNS} rows={clients.nodes} />
              ) : (
                <EmptyState title={search || status ? 'No client matches that search' : 'No clients yet'} />
              )}
              <Pager paging={paging} page={clients} />
            </>
          )}
        </Loaded>
      </Panel>
    </Panels>
  );
}
