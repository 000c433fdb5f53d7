import type { ReactNode } from 'react';
import { standingLabels, standingOf } from '#common/invoices/ledger';
import type { InvoiceSummaryFragment } from '../../gql/graphql';
import { Status, type Tone } from '../../ui/portal/status';

const TONES: Record<keyof typeof standingLabels, Tone> = {
  OPEN: 'active',
  OVERDUE: 'error',
  PAID: 'success',
  CREDITED: 'neutral',
  WRITTEN_OFF: 'neutral',
  VOID: 'neutral',
};

export function InvoiceStatus({ invoice }: { invoice: InvoiceSummaryFragment }): ReactNode {
  const standing = standingOf(invoice);
  return (
    <Status tone={TONES[standing]}>
      {standing === 'OPEN' && invoice.received > 0 ? 'Part paid' : standingLabels[standing]}
    </Status>
  );
}
