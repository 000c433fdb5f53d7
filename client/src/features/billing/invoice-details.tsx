import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { detailOf } from '#common/invoices/lines';
import { sumsOf } from '#common/invoices/wording';
import { formatCents } from '#common/money';
import { formatDay } from '#common/time';
import type { InvoiceLinesFragment, InvoiceSummaryFragment } from '../../gql/graphql';
import { Detail } from '../../ui/portal/detail';
import { Facts } from '../../ui/portal/facts';
import { Row, Rows } from '../../ui/portal/rows';
import { DownloadLink } from './download-link';
import { InvoiceStatus } from './invoice-status';
import classes from './invoices.module.css';

interface InvoiceDetailsProps {
  invoice: InvoiceSummaryFragment & InvoiceLinesFragment;
  /** Further facts, for staff. */
  more?: Record<string, ReactNode>;
}

export function InvoiceDetails({ invoice, more }: InvoiceDetailsProps): ReactNode {
  const { id, status, dueOn, paidOn, total, balance, lines, attachmentName, attachmentUrl } = invoice;
  const receipted = status === 'PAID' && paidOn;
  // Nothing is due on a void invoice, but nothing was paid either.
  const sums = sumsOf({ ...invoice, amountDue: status === 'VOID' ? total : balance + invoice.writtenOff });
  return (
    <>
      {invoice.description && <Text style={{ whiteSpace: 'pre-line' }}>{invoice.description}</Text>}
      <div>
        {invoice.itemised && (
          <Rows label="Lines">
            {lines.map((line, at) => (
              <Row key={at} actions={<span className={classes.figure}>{formatCents(line.amount)}</span>}>
                {line.description}
                <Detail>{detailOf(line, lines)}</Detail>
              </Row>
            ))}
          </Rows>
        )}
        <Facts
          facts={{
            Status: <InvoiceStatus invoice={invoice} />,
            'Bill to': invoice.clientName,
            Service: invoice.itemised ? null : invoice.service,
            'Invoice date': formatDay(invoice.issuedOn),
            'Due date': status === 'OPEN' && dueOn ? formatDay(dueOn) : null,
            'Paid on': receipted ? formatDay(paidOn) : null,
            ...Object.fromEntries(sums),
            'Written off': invoice.writtenOff > 0 ? formatCents(-invoice.writtenOff) : null,
            'Amount due (CAD)': formatCents(balance),
            Attachment: attachmentName && (
              <>
                {attachmentName}
                <Detail>
                  {!attachmentUrl &&
                    `It goes with the invoice’s email, and is not kept here. For another copy, write to ${firm.email}.`}
                </Detail>
              </>
            ),
            ...more,
          }}
        />
      </div>
      <Group gap={8}>
        <DownloadLink href={`/files/invoices/${id}`}>Invoice PDF</DownloadLink>
        {receipted && <DownloadLink href={`/files/invoices/${id}/receipt`}>Receipt PDF</DownloadLink>}
        {attachmentUrl && attachmentName && <DownloadLink href={attachmentUrl}>Attachment</DownloadLink>}
      </Group>
    </>
  );
}
