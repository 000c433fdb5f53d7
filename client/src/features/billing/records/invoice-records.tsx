import { Button, NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { formatCents } from '#common/money';
import { formatShortDay } from '#common/time';
import { type InvoiceFilter, type InvoiceRecordFragment, InvoiceRecordsDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useMay } from '../../../lib/session/use-session';
import { useParam } from '../../../lib/use-param';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail, TextButton } from '../../../ui/portal/detail';
import { EmptyState } from '../../../ui/portal/empty-state';
import { ExportButton } from '../../../ui/portal/export-button';
import { Loaded } from '../../../ui/portal/loaded';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { FieldRow, Panel } from '../../../ui/portal/panel';
import { SearchBox } from '../../../ui/portal/search-box';
import { InvoiceStatus } from '../invoice-status';
import { PayDialog } from '../ledger/payment-dialogs';
import { Tallies } from '../tallies';
import { Delivery } from './delivery';
import { RecordDialog } from './record-dialog';

const STANDINGS = { OPEN: 'Open', OVERDUE: 'Overdue', PAID: 'Paid or settled', VOID: 'Void' };

const CHOICES = [
  { value: '', label: 'All invoices' },
  ...Object.entries(STANDINGS).map(([value, label]) => ({ value, label })),
];

function columnsFor(
  open: (id: string) => void,
  pay: (invoice: InvoiceRecordFragment) => void,
): Column<InvoiceRecordFragment>[] {
  return [
    {
      heading: 'Invoice',
      cell: (invoice) => (
        <>
          <TextButton onClick={() => open(invoice.id)}>{invoice.number}</TextButton>
          <Detail>{formatShortDay(invoice.issuedOn)}</Detail>
        </>
      ),
    },
    {
      heading: 'Client',
      cell: ({ clientName, currentEmail }) => (
        <>
          {clientName}
          <Detail>{currentEmail}</Detail>
        </>
      ),
    },
    { heading: 'Total', kind: 'figure', cell: ({ total }) => formatCents(total) },
    { heading: 'Owing', kind: 'figure', cell: ({ balance }) => formatCents(balance) },
    {
      heading: 'Status',
      kind: 'date',
      cell: (invoice) => (
        <>
          <InvoiceStatus invoice={invoice} />
          <Detail>
            {invoice.status === 'OPEN' && invoice.dueOn && (
              <span style={{ whiteSpace: 'nowrap' }}>Due {formatShortDay(invoice.dueOn)}</span>
            )}
          </Detail>
        </>
      ),
    },
    { heading: 'Email', cell: (invoice) => <Delivery invoice={invoice} /> },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (invoice) =>
        invoice.status === 'OPEN' && (
          <Button variant="subtle" size="sm" onClick={() => pay(invoice)}>
            Mark paid
          </Button>
        ),
    },
  ];
}

/** Every invoice, or one client's. */
export function InvoiceRecords({ clientId }: { clientId?: string }): ReactNode {
  const [search, setSearch] = useParam('search');
  const [asked, setStatus] = useParam('status');
  const standing = Object.hasOwn(STANDINGS, asked) ? (asked as keyof typeof STANDINGS) : undefined;
  const byStanding = standing === 'OVERDUE' ? { overdue: true } : { status: standing };
  const filter: InvoiceFilter = { search: search || undefined, clientId, ...byStanding };
  const paging = usePaging(filter, 25);
  const totals = useMay('wholeFirm') || Boolean(clientId);
  const query = useLiveQuery(InvoiceRecordsDocument, { filter, totals, ...paging.variables });
  // The search box leads here with the invoice that was chosen.
  const [opened, setOpened] = useParam('invoice');
  const [paying, setPaying] = useState<InvoiceRecordFragment>();
  const fresh = query.data?.invoices.nodes.find(({ id }) => id === paying?.id);

  const exported = new URLSearchParams({ search, status: standing ?? '', client: clientId ?? '' });
  return (
    <div>
      <Panel
        title="Sent Invoices"
        description={totals && 'The Paid total includes part payments.'}
        actions={<ExportButton file={`invoices.csv?${exported}`} ofOneClient={Boolean(clientId)} />}
      >
        {query.data?.invoiceTotals && <Tallies totals={query.data.invoiceTotals} />}
        <FieldRow>
          <SearchBox label="Search invoices" value={search} onChange={setSearch} />
          <NativeSelect
            aria-label="Show"
            data={CHOICES}
            value={standing ?? ''}
            onChange={(event) => setStatus(event.currentTarget.value)}
          />
        </FieldRow>
        <Loaded query={query} what="invoices">
          {({ invoices }) => (
            <>
              {invoices.nodes.length > 0 ? (
                <DataTable label="Invoices" columns={columnsFor(setOpened, setPaying)} rows={invoices.nodes} />
              ) : (
                <EmptyState title={search || standing ? 'No invoices match' : 'No invoices yet'} />
              )}
              <Pager paging={paging} page={invoices} />
            </>
          )}
        </Loaded>
      </Panel>
      {opened && <RecordDialog key={opened} id={opened} onClose={() => setOpened('')} />}
      {paying && <PayDialog invoice={fresh ?? paying} onClose={() => setPaying(undefined)} />}
    </div>
  );
}
