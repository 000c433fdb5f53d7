import { Button, Group, Tabs } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { formatCents } from '#common/money';
import { DraftCountDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { adminPath } from '../../lib/portal-paths';
import { useParam } from '../../lib/use-param';
import { Notice } from '../../ui/portal/notice';
import { DownloadLink } from './download-link';
import { useClientAccount } from './ledger/money-fields';
import { ClientPaymentDialog, RefundDialog } from './ledger/payment-dialogs';
import { PaymentsList } from './ledger/payments-list';
import { InvoiceRecords } from './records/invoice-records';
import { DraftsList } from './unsent/drafts-list';
import { SchedulesList } from './unsent/schedules-list';
import { ServicesList } from './unsent/services-list';

/** Each is at `&list=NAME`. */
const LISTS = {
  sent: { label: 'Sent', List: InvoiceRecords },
  drafts: { label: 'Drafts', List: DraftsList },
  recurring: { label: 'Recurring', List: SchedulesList },
  payments: { label: 'Payments', List: PaymentsList },
  services: { label: 'Services', List: ServicesList },
};

/** Billing's lists, for the whole firm or for one client. */
export function BillingDesk({ client, composing }: { client?: { id: string }; composing?: boolean }): ReactNode {
  const clientId = client?.id;
  const [asked, setList] = useParam('list');
  const lists = Object.entries(LISTS).filter(([name]) => !client || name !== 'services');
  const [current, { List }] = lists.find(([name]) => name === asked) ?? ['sent', LISTS.sent];
  const drafts = useLiveQuery(DraftCountDocument, { filter: { clientId } }).data?.invoiceDrafts.totalCount;
  const credit = useClientAccount(clientId)?.ageing.credit ?? 0;
  const [dialog, setDialog] = useState<'payment' | 'refund'>();
  const close = (): void => setDialog(undefined);
  return (
    <div>
      {!composing && (
        <Group gap={8} mb={20}>
          <Button component={Link} to={adminPath('invoices', clientId ? { client: clientId } : { compose: 'invoice' })}>
            New Invoice
          </Button>
          <Button variant="outline" onClick={() => setDialog('payment')}>
            Record a Payment
          </Button>
          {clientId && <DownloadLink href={`/files/statements/${clientId}`}>Statement</DownloadLink>}
        </Group>
      )}
      {credit > 0 && (
        <Notice
          tone="neutral"
          action={
            <Button variant="outline" onClick={() => setDialog('refund')}>
              Refund
            </Button>
          }
        >
          {formatCents(credit)} is held as credit. Open an invoice to apply it, or use it on the next.
        </Notice>
      )}
      <Tabs value={current} onChange={(name) => setList(name ?? '')} keepMounted={false} mt={credit > 0 ? 16 : 0}>
        <Tabs.List aria-label="Billing lists">
          {lists.map(([name, { label }]) => (
            <Tabs.Tab key={name} value={name} mih={44} px={7}>
              {name === 'drafts' && drafts ? `${label} (${drafts})` : label}
            </Tabs.Tab>
          ))}
        </Tabs.List>
        <Tabs.Panel value={current} pt={24}>
          <List clientId={clientId} />
        </Tabs.Panel>
      </Tabs>
      {dialog === 'payment' && <ClientPaymentDialog clientId={clientId} onClose={close} />}
      {dialog === 'refund' && clientId && <RefundDialog clientId={clientId} credit={credit} onClose={close} />}
    </div>
  );
}
