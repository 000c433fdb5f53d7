import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { besideName, displayName } from '#common/text';
import { formatDate } from '#common/time';
import { type ClientFilter, ClientsDocument, type ClientSummaryFragment } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { useRememberList } from '../../lib/last-list';
import { adminPath } from '../../lib/portal-paths';
import { useMay } from '../../lib/session/use-session';
import { type Column, DataTable } from '../../ui/portal/data-table';
import { Detail } from '../../ui/portal/detail';
import { EmptyState } from '../../ui/portal/empty-state';
import { ExportButton } from '../../ui/portal/export-button';
import { Loaded } from '../../ui/portal/loaded';
import { Pager, usePaging } from '../../ui/portal/pager';
import { Panel } from '../../ui/portal/panel';
import { useSelection } from '../../ui/portal/use-selection';
import { BulkBar } from './bulk/bulk-bar';
import { BulkRuns } from './bulk/bulk-runs';
import { ClientFilters, useClientFilter } from './client-filters';
import { StatusOf } from './client-status';
import { DemoUserButton } from './demo-user';
import { AddDialog } from './details-dialogs';
import { InvitationActions } from './invitation-actions';
import { InviteDialog } from './invite-dialog';

const LABELS = 'Assignee and tags';

const COLUMNS: Column<ClientSummaryFragment>[] = [
  {
    heading: 'Client',
    cell: ({ id, account, code }) => (
      <>
        <Link to={adminPath('clients', { client: id })}>{displayName(account)}</Link>
        <Detail>{[code, besideName(account, 'companyName', 'email')].filter(Boolean).join(' · ')}</Detail>
      </>
    ),
  },
  {
    heading: 'Status',
    cell: (client) => (
      <>
        <StatusOf client={client} address={client.account.email} />
        <Detail>{client.lastActiveAt && `Last active ${formatDate(client.lastActiveAt)}`}</Detail>
      </>
    ),
  },
  {
    heading: LABELS,
    cell: ({ assignee, tags }) => (
      <>
        {assignee && displayName(assignee)}
        <Detail>{tags.join(', ')}</Detail>
      </>
    ),
  },
  { heading: 'New files', kind: 'figure', cell: ({ newFileCount: count }) => (count ? <strong>{count}</strong> : 0) },
  {
    heading: 'Open requests',
    kind: 'figure',
    cell: ({ openRequestCount: count }) => (count ? <strong>{count}</strong> : 0),
  },
  { heading: 'Actions', kind: 'actions', cell: (client) => <InvitationActions client={client} /> },
];

function ClientTable({
  clients,
  total,
  filter,
}: {
  clients: ClientSummaryFragment[];
  total: number;
  filter: ClientFilter;
}): ReactNode {
  const selection = useSelection(clients);
  const hasLabels = clients.some(({ assignee, tags }) => assignee || tags.length > 0);
  return (
    <>
      <BulkBar selection={selection} shown={clients.length} total={total} filter={filter} />
      <DataTable
        label="Clients"
        columns={COLUMNS.filter(({ heading }) => hasLabels || heading !== LABELS)}
        rows={clients}
        selection={selection}
        nameOf={({ account }) => displayName(account)}
      />
    </>
  );
}

export function ClientsPanel(): ReactNode {
  useRememberList('clients');
  const { filter, query: asked } = useClientFilter();
  const paging = usePaging(filter);
  const query = useLiveQuery(ClientsDocument, { filter, ...paging.variables });
  const seesAll = useMay('everyClient');
  const [form, setForm] = useState<'add' | 'invite'>();
  const close = (): void => setForm(undefined);
  const actions = (
    <>
      {seesAll && <DemoUserButton />}
      <ExportButton file={`clients.csv${asked && `?${asked}`}`} />
      {seesAll && (
        <Button variant="outline" size="sm" component={Link} to={adminPath('clients', { view: 'import' })}>
          Import
        </Button>
      )}
      <Button variant="outline" size="sm" onClick={() => setForm('add')}>
        Add Client
      </Button>
      <Button size="sm" onClick={() => setForm('invite')}>
        Invite New Client
      </Button>
    </>
  );

  return (
    <Panel title="Clients" actions={actions}>
      <BulkRuns />
      <ClientFilters />
      <Loaded query={query} what="clients" failureTitle="Failed to fetch clients">
        {({ clients }) => (
          <>
            {clients.nodes.length > 0 ? (
              <ClientTable key={asked} clients={clients.nodes} total={clients.totalCount} filter={filter} />
            ) : (
              <EmptyState title={asked ? 'No client matches that search' : 'No clients yet'}>
                {!asked &&
                  (seesAll ? 'Import your list, or add them one at a time.' : 'Those assigned to you appear here.')}
              </EmptyState>
            )}
            <Pager paging={paging} page={clients} />
          </>
        )}
      </Loaded>
      {form === 'add' && <AddDialog onClose={close} />}
      {form === 'invite' && <InviteDialog onClose={close} />}
    </Panel>
  );
}
