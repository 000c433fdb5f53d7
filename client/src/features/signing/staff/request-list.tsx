import { useApolloClient } from '@apollo/client/react';
import { Button, Group, NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { displayName, listed, plural } from '#common/text';
import { formatDate } from '#common/time';
import {
  type PersonFragment,
  type SignatureFilter,
  SignatureRequestChaseDocument,
  SignatureRequestsDocument,
  type SignatureRowFragment,
} from '../../../gql/graphql';
import { mutateOnce } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useRememberList } from '../../../lib/last-list';
import { adminPath } from '../../../lib/portal-paths';
import { useParam } from '../../../lib/use-param';
import { BulkReport } from '../../../ui/portal/bulk-report';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail } from '../../../ui/portal/detail';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { UnsentMail } from '../../../ui/portal/mail-state';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { FieldRow, Panel } from '../../../ui/portal/panel';
import { SearchBox } from '../../../ui/portal/search-box';
import { toast } from '../../../ui/portal/toast';
import { type BulkFailure, useBulk } from '../../../ui/portal/use-bulk';
import { useSelection } from '../../../ui/portal/use-selection';
import { RequestStatus } from './request-status';

const VIEWS = [
  { value: '', label: 'All requests' },
  { value: 'WAITING', label: 'Waiting' },
  { value: 'STALLED', label: 'Declined or stuck' },
  { value: 'SIGNED', label: 'Signed' },
] as const;

const COLUMNS: Column<SignatureRowFragment>[] = [
  { heading: 'Document', cell: ({ id, title }) => <Link to={adminPath('signatures', { request: id })}>{title}</Link> },
  { heading: 'Client', cell: ({ client }) => displayName(client) },
  { heading: 'Signers', cell: ({ signers }) => listed(signers.map(({ name }) => name)) },
  {
    heading: 'Status',
    cell: (request) => (
      <>
        <RequestStatus request={request} />
        {request.status === 'WAITING' && <UnsentMail mail={request.mail} />}
      </>
    ),
  },
  {
    heading: 'Sent',
    kind: 'date',
    cell: ({ createdAt, chasedAt }) => (
      <>
        {formatDate(createdAt)}
        <Detail>{chasedAt && `Reminded ${formatDate(chasedAt)}`}</Detail>
      </>
    ),
  },
];

function RequestTable({ filter }: { filter: SignatureFilter }): ReactNode {
  const [apollo, bulk, paging] = [useApolloClient(), useBulk(), usePaging(filter)];
  const query = useLiveQuery(SignatureRequestsDocument, { filter, ...paging.variables });
  const rows = query.data?.signatureRequests.nodes ?? [];
  const selection = useSelection(rows);

  async function remind(): Promise<void> {
    let reminded = 0;
    await bulk.run(
      rows.filter(({ id }) => selection.ids.includes(id)),
      async (some) => {
        const failures: BulkFailure[] = [];
        for (const { id, client } of some) {
          const { remindedCount, userErrors } = await mutateOnce(apollo, SignatureRequestChaseDocument, {
            input: { id },
          });
          reminded += remindedCount ?? 0;
          failures.push(...userErrors.map(({ message }) => ({ who: displayName(client), reason: message })));
        }
        return { failures, userErrors: [] };
      },
    );
    if (reminded > 0) toast.success(`${plural(reminded, 'reminder')} queued`);
    selection.clear();
  }

  const none =
    filter.search || filter.view ? (
      <EmptyState title="No such requests" />
    ) : (
      <EmptyState title="Nothing has been sent for signing">
        Choose a PDF, say who signs where, and get back a sealed copy.
      </EmptyState>
    );
  return (
    <Loaded query={query} what="signature requests">
      {({ signatureRequests: page }) =>
        rows.length === 0 ? (
          none
        ) : (
          <>
            <Group gap={8} mih={36}>
              <Text size="sm" c="dimmed" mr="auto" role="status">
                {selection.ids.length > 0 ? `${selection.ids.length} selected` : plural(page.totalCount, 'request')}
              </Text>
              {selection.ids.length > 0 && (
                <Button size="sm" variant="outline" loading={bulk.state?.running} onClick={remind}>
                  Remind
                </Button>
              )}
            </Group>
            <BulkReport state={bulk.state} doing="Reminding" />
            <DataTable
              label="Signature requests"
              columns={COLUMNS.filter(({ heading }) => !filter.clientId || heading !== 'Client')}
              rows={rows}
              selection={selection}
              nameOf={({ title, client }) => `${title} for ${displayName(client)}`}
            />
            <Pager paging={paging} page={page} />
          </>
        )
      }
    </Loaded>
  );
}

const newButton = (params: Record<string, string> = {}): ReactNode => (
  <Button size="sm" component={Link} to={adminPath('signatures', { request: 'new', ...params })}>
    Request a Signature
  </Button>
);

export function RequestList({ actions }: { actions: ReactNode }): ReactNode {
  useRememberList('signatures');
  const [[search, setSearch], [asked, setView]] = [useParam('search'), useParam('view')];
  const view = VIEWS.find(({ value }) => value === asked)?.value ?? '';
  return (
    <Panel
      title="Signatures"
      actions={
        <>
          {actions}
          {newButton()}
        </>
      }
    >
      <FieldRow>
        <SearchBox
          label="Search signature requests"
          placeholder="Search by client or document"
          value={search}
          onChange={setSearch}
        />
        <NativeSelect
          aria-label="Show"
          data={VIEWS}
          value={view}
          onChange={(event) => setView(event.currentTarget.value)}
        />
      </FieldRow>
      <RequestTable filter={{ search, view: view || null }} />
    </Panel>
  );
}

export function ClientSignatures({ client }: { client: PersonFragment }): ReactNode {
  return (
    <Panel title="Signatures" actions={newButton({ client: client.id })}>
      <RequestTable filter={{ clientId: client.id }} />
    </Panel>
  );
}
