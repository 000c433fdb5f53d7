import { useQuery } from '@apollo/client/react';
import { Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { formatCents } from '#common/money';
import { formatDay } from '#common/time';
import {
  type EntryFragment,
  type InvoiceSummaryFragment,
  MyInvoicesDocument,
  type MyInvoicesQuery,
  type TalliesFragment,
} from '../../gql/graphql';
import { useKept } from '../../lib/apollo/use-kept';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { tabPath } from '../../lib/portal-paths';
import { useSeveralClients } from '../../lib/session/my-clients';
import { useBackCloses } from '../../lib/use-back-closes';
import { Detail, TextButton } from '../../ui/portal/detail';
import { Dialog } from '../../ui/portal/dialog';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { Notice } from '../../ui/portal/notice';
import { Pager, usePaging } from '../../ui/portal/pager';
import { Panel, Panels } from '../../ui/portal/panel';
import { Row, Rows } from '../../ui/portal/rows';
import { Whose } from '../../ui/portal/whose';
import { DownloadLink } from './download-link';
import { HowToPay } from './how-to-pay';
import { InvoiceDetails } from './invoice-details';
import { InvoiceStatus } from './invoice-status';
import { EntryRows } from './ledger/entry-rows';
import { Tallies } from './tallies';

const PAGE_SIZE = 50;

/** The way from the dashboard, for someone who has had an invoice. It also keeps the tab's first page on the device. */
export function InvoicesLink({ totals }: { totals: TalliesFragment | undefined }): ReactNode {
  const variables = { first: PAGE_SIZE };
  useKept(MyInvoicesDocument, variables, JSON.stringify(totals));
  const kept = useQuery(MyInvoicesDocument, { variables, fetchPolicy: 'cache-only' }).data;
  if (!kept?.invoices.totalCount && !kept?.ledgerEntries.nodes.length) return null;
  return (
    <Panel
      title="Invoices"
      description="What you owe, what you have paid, and a copy of each."
      actions={<Link to={tabPath('invoices')}>See Your Invoices</Link>}
    />
  );
}

function InvoiceRow({ invoice, onOpen }: { invoice: InvoiceSummaryFragment; onOpen: () => void }): ReactNode {
  const { status, number, service, issuedOn, dueOn, balance, total } = invoice;
  const figure = (
    <Text component="div" ta="right" fw={600} style={{ fontVariantNumeric: 'tabular-nums' }}>
      <div>{formatCents(status === 'OPEN' ? balance : total)}</div>
      <InvoiceStatus invoice={invoice} />
    </Text>
  );
  return (
    <Row actions={figure}>
      {invoice.clientId && <Whose clientId={invoice.clientId} />}
      <TextButton onClick={onOpen}>Invoice {number}</TextButton>
      <Detail>{`${service} · ${status === 'OPEN' && dueOn ? `Due ${formatDay(dueOn)}` : formatDay(issuedOn)}`}</Detail>
    </Row>
  );
}

function Statements({ clients }: { clients: { id: string }[] }): ReactNode {
  const several = useSeveralClients();
  return (
    <Group gap={8}>
      {clients.map(({ id }) => {
        const name = several.find((client) => client.id === id)?.name;
        return (
          <DownloadLink key={id} href={`/files/statements/${id}`}>
            {name ? `Statement for ${name}` : 'Statement PDF'}
          </DownloadLink>
        );
      })}
    </Group>
  );
}

interface InvoiceDialogProps {
  invoice: MyInvoicesQuery['invoices']['nodes'][number];
  entries?: EntryFragment[];
  onClose: () => void;
}

function InvoiceDialog({ invoice, entries = [], onClose }: InvoiceDialogProps): ReactNode {
  useBackCloses(onClose);
  const notes = entries.filter(({ reference }) => reference?.replace(/-C\d+$/, '') === invoice.number);
  return (
    <Dialog title={`Invoice ${invoice.number}`} onClose={onClose}>
      <HowToPay invoice={invoice} />
      <InvoiceDetails invoice={invoice} />
      {notes.length > 0 && <EntryRows entries={notes} />}
    </Dialog>
  );
}

export function MyInvoices(): ReactNode {
  const paging = usePaging(null, PAGE_SIZE);
  const query = useLiveQuery(MyInvoicesDocument, paging.variables);
  const [openedId, setOpenedId] = useState<string>();
  const { invoices: page, ledgerEntries, myClients = [] } = query.data ?? {};
  const opened = page?.nodes.find(({ id }) => id === openedId);
  const records = [...(page?.nodes ?? []), ...(ledgerEntries?.nodes ?? [])];
  const isPartial = page && page.totalCount > page.nodes.length;
  const billed = myClients.filter(({ id }) => isPartial || records.some(({ clientId }) => clientId === id));
  return (
    <Panels>
      <Panel
        title="Your Invoices"
        description={Boolean(page?.totalCount) && 'Open one to see how to pay, or to download it. Amounts are in CAD.'}
      >
        <Loaded query={query} what="invoices">
          {({ invoices, invoiceTotals }) => (
            <>
              {invoices.totalCount > 0 && <Tallies totals={invoiceTotals} />}
              {invoiceTotals.credit > 0 && (
                <Notice tone="success">
                  We hold {formatCents(invoiceTotals.credit)} of credit for you.
                  {invoiceTotals.open.amount > 0 && ' It has not yet been taken off the invoices below.'}
                </Notice>
              )}
              {invoices.totalCount === 0 ? (
                <EmptyState title="No invoices yet">Each invoice that we email you is also kept here.</EmptyState>
              ) : (
                <Rows label="Invoices">
                  {invoices.nodes.map((invoice) => (
                    <InvoiceRow key={invoice.id} invoice={invoice} onOpen={() => setOpenedId(invoice.id)} />
                  ))}
                </Rows>
              )}
              <Pager paging={paging} page={invoices} />
            </>
          )}
        </Loaded>
      </Panel>
      {page && ledgerEntries && page.totalCount + ledgerEntries.nodes.length > 0 && (
        <Panel title="Payments and Credits" description="A statement lists the last year’s invoices and payments.">
          {ledgerEntries.nodes.length > 0 && <EntryRows entries={ledgerEntries.nodes} />}
          <Statements clients={billed} />
        </Panel>
      )}
      {opened && (
        <InvoiceDialog invoice={opened} entries={ledgerEntries?.nodes} onClose={() => setOpenedId(undefined)} />
      )}
    </Panels>
  );
}
