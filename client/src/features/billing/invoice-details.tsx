import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { sumsOf } from '#common/invoices/wording';
import { formatCents } from '#common/money';
import { formatDay } from '#common/time';
import type { InvoiceSummaryFragment } from '../../gql/graphql';
import { Facts } from '../../ui/portal/facts';
import { DownloadLink } from './download-link';
import { InvoiceStatus } from './invoice-status';

interface InvoiceDetailsProps {
  invoice: InvoiceSummaryFragment;
  /** Further facts, for staff. */
  more?: Record<string, ReactNode>;
}

export function InvoiceDetails({ invoice, more }: InvoiceDetailsProps): ReactNode {
  const { id, status, dueOn, paidOn, total, amountDue, attachmentName, attachmentUrl } = invoice;
  const receipted = status === 'PAID' && paidOn;
  // Nothing is due on a void invoice, but nothing was paid either.
  const sums = sumsOf(status === 'VOID' ? { ...invoice, amountDue: total } : invoice);
  return (
    <>
      {invoice.description && <Text style={{ whiteSpace: 'pre-line' }}>{invoice.description}</Text>}
      <Facts
        facts={{
          Status: <InvoiceStatus invoice={invoice} />,
          'Bill to': invoice.clientName,
          Service: invoice.service,
          'Invoice date': formatDay(invoice.issuedOn),
          'Due date': status === 'OPEN' && dueOn ? formatDay(dueOn) : null,
          'Paid on': receipted ? formatDay(paidOn) : null,
          ...Object.fromEntries(sums),
          'Amount due (CAD)': formatCents(amountDue),
          Attachment: attachmentName,
          ...more,
        }}
      />
      <Group gap={8}>
        <DownloadLink href={`/files/invoices/${id}`}>Invoice PDF</DownloadLink>
        {receipted && <DownloadLink href={`/files/invoices/${id}/receipt`}>Receipt PDF</DownloadLink>}
        {attachmentUrl && attachmentName && <DownloadLink href={attachmentUrl}>Attachment</DownloadLink>}
      </Group>
    </>
  );
}
