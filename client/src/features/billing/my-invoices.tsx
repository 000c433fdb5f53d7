import { Button, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { paymentInstructions } from '#common/invoices/wording';
import { formatCents } from '#common/money';
import { plural } from '#common/text';
import { formatDay } from '#common/time';
import { type InvoiceSummaryFragment, MyInvoicesDocument, type TalliesFragment } from '../../gql/graphql';
import { useKept } from '../../lib/apollo/use-kept';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { tabPath } from '../../lib/portal-paths';
import { Detail, TextButton } from '../../ui/portal/data-table';
import { Dialog } from '../../ui/portal/dialog';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { Notice } from '../../ui/portal/notice';
import { Pager, usePaging } from '../../ui/portal/pager';
import { Panel } from '../../ui/portal/panel';
import { Row, Rows } from '../../ui/portal/rows';
import { Whose } from '../../ui/portal/whose';
import { InvoiceDetails } from './invoice-details';
import { InvoiceStatus } from './invoice-status';
import { Tallies } from './tallies';

const PAGE_SIZE = 50;

/** For the dashboard. It also keeps the Invoices tab's first page on the device. */
export function OwingNotice({ totals }: { totals: TalliesFragment | undefined }): ReactNode {
  useKept(MyInvoicesDocument, { first: PAGE_SIZE }, JSON.stringify(totals));
  if (!totals?.open.amount) return null;
  const view = (
    <Button variant="outline" component={Link} to={tabPath('invoices')}>
      View invoices
    </Button>
  );
  return (
    <Notice tone={totals.overdue.amount > 0 ? 'waiting' : 'neutral'} action={view}>
      {formatCents(totals.open.amount)} is owing on {plural(totals.open.count, 'invoice')}.
      {totals.overdue.amount > 0 && ` ${formatCents(totals.overdue.amount)} is overdue.`}
    </Notice>
  );
}

function InvoiceRow({ invoice, onOpen }: { invoice: InvoiceSummaryFragment; onOpen: () => void }): ReactNode {
  const { status, number, service, issuedOn, dueOn, amountDue, total } = invoice;
  const figure = (
    <Text component="div" ta="right" fw={600} style={{ fontVariantNumeric: 'tabular-nums' }}>
      <div>{formatCents(status === 'OPEN' ? amountDue : total)}</div>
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

export function MyInvoices(): ReactNode {
  const paging = usePaging(null, PAGE_SIZE);
  const query = useLiveQuery(MyInvoicesDocument, paging.variables);
  const [openedId, setOpenedId] = useState<string>();
  const opened = query.data?.invoices.nodes.find(({ id }) => id === openedId);
  return (
    <Panel title="Your Invoices" description="Open one to see how to pay, or to download it. Amounts are in CAD.">
      <Loaded query={query} what="invoices">
        {({ invoices, invoiceTotals }) =>
          invoices.totalCount === 0 ? (
            <EmptyState title="No invoices yet">Each invoice that we email you is also kept here.</EmptyState>
          ) : (
            <>
              <Tallies totals={invoiceTotals} />
              <Rows label="Invoices">
                {invoices.nodes.map((invoice) => (
                  <InvoiceRow key={invoice.id} invoice={invoice} onOpen={() => setOpenedId(invoice.id)} />
                ))}
              </Rows>
              <Pager paging={paging} page={invoices} />
            </>
          )
        }
      </Loaded>
      {opened && (
        <Dialog title={`Invoice ${opened.number}`} onClose={() => setOpenedId(undefined)}>
          {opened.status === 'OPEN' && (
            <Notice
              tone="neutral"
              title="How to pay"
              action={
                opened.cardLink && (
                  <Button component="a" href={opened.cardLink} target="_blank" rel="noreferrer">
                    Pay by Card
                  </Button>
                )
              }
            >
              <span style={{ overflowWrap: 'anywhere' }}>
                {paymentInstructions({ ...opened, dueOn: opened.dueOn ?? null })}
              </span>
            </Notice>
          )}
          {opened.status === 'VOID' && <Notice tone="neutral">We cancelled this invoice. Please do not pay it.</Notice>}
          <InvoiceDetails invoice={opened} />
        </Dialog>
      )}
    </Panel>
  );
}
