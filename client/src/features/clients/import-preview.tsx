import { useApolloClient } from '@apollo/client/react';
import { Button, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { plural } from '#common/text';
import { ClientImportDocument, type ImportReadingFragment, MailDeliveryDocument } from '../../gql/graphql';
import { mutateOnce } from '../../lib/apollo/use-action';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { adminPath } from '../../lib/portal-paths';
import { BulkReport } from '../../ui/portal/bulk-report';
import { type Column, DataTable } from '../../ui/portal/data-table';
import { EmptyState } from '../../ui/portal/empty-state';
import { Notice } from '../../ui/portal/notice';
import { Pager, usePaging } from '../../ui/portal/pager';
import { Panel } from '../../ui/portal/panel';
import type { Bulk } from '../../ui/portal/use-bulk';

type Found = NonNullable<ImportReadingFragment['clients']>[number];
type Skipped = NonNullable<ImportReadingFragment['skipped']>[number];

const ROW: Column<{ row: number }> = { heading: 'Row', kind: 'figure', cell: ({ row }) => row };
const SKIPPED: Column<Skipped>[] = [{ heading: 'Reason', cell: ({ reason }) => reason }, ROW];
const FOUND: Column<Found>[] = [
  { heading: 'Email', kind: 'address', cell: ({ email }) => email },
  { heading: 'First name', cell: ({ firstName }) => firstName },
  { heading: 'Last name', cell: ({ lastName }) => lastName },
  { heading: 'Company', cell: ({ companyName }) => companyName },
  { heading: 'Phone', cell: ({ phone }) => phone },
];

/** Pages through rows that are all here already, since a table of 10,000 would stall the page. */
function PagedTable<Row extends { row: number }>(props: {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
}): ReactNode {
  const { label, columns, rows } = props;
  const paging = usePaging(label, 10);
  const start = Number(paging.variables.after ?? 0);
  const end = start + paging.variables.first;
  const nodes = rows.slice(start, end).map((row) => ({ ...row, id: String(row.row) }));
  const pageInfo = { hasNextPage: end < rows.length, endCursor: String(end) };
  return (
    <>
      <DataTable<Row & { id: string }> label={label} columns={columns} rows={nodes} />
      <Pager paging={paging} page={{ nodes, totalCount: rows.length, pageInfo }} />
    </>
  );
}

export function ImportPreview({ reading, bulk }: { reading: ImportReadingFragment; bulk: Bulk }): ReactNode {
  const apollo = useApolloClient();
  const canDeliver = useLiveQuery(MailDeliveryDocument, {}).data?.mailDelivery;
  const [invited, setInvited] = useState<number>();
  const [clients, skipped] = [reading.clients ?? [], reading.skipped ?? []];

  async function invite(): Promise<void> {
    const { stopped, done, failures } = await bulk.run(clients, async (some) => {
      const input = { clients: some.map(({ row: _row, ...client }) => client) };
      const payload = await mutateOnce(apollo, ClientImportDocument, { input });
      return { ...payload, failures: payload.failures ?? [] };
    });
    if (!stopped) setInvited(done - failures.length);
  }

  return (
    <>
      {skipped.length > 0 && (
        <Panel title="Skipped Rows" description="Correct the file and import it again. Nobody is added twice.">
          <PagedTable label="Skipped rows" columns={SKIPPED} rows={skipped} />
        </Panel>
      )}
      <Panel
        title="Preview"
        description={`${plural(clients.length, 'new client')}, ${plural(skipped.length, 'row')} skipped.`}
      >
        {reading.note && <Notice tone="waiting">{reading.note}</Notice>}
        <BulkReport state={bulk.state} doing="Inviting" />
        {invited !== undefined && (
          <Notice
            tone="success"
            title={`${plural(invited, 'client')} invited`}
            action={<Link to={adminPath('clients')}>See the clients</Link>}
          >
            {canDeliver
              ? 'The invitations are queued. Each client’s status shows when theirs has gone.'
              : 'No mail server is set up. The links are under Mail.'}
          </Notice>
        )}
        {clients.length > 0 && invited === undefined && (
          <Group>
            <Button loading={bulk.state?.running} onClick={invite}>
              Invite {plural(clients.length, 'client')}
            </Button>
          </Group>
        )}
        {clients.length > 0 ? (
          <PagedTable<Found> label="Clients to invite" columns={[...FOUND, ROW]} rows={clients} />
        ) : (
          <EmptyState title="Nobody new in this file" />
        )}
      </Panel>
    </>
  );
}
