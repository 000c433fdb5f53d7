import type { ReactNode } from 'react';
import type { InvoiceSummaryFragment } from '../../gql/graphql';
import { Status, type Tone } from '../../ui/portal/status';

export const STANDINGS = {
  OPEN: { label: 'Open', tone: 'active' },
  OVERDUE: { label: 'Overdue', tone: 'error' },
  PAID: { label: 'Paid', tone: 'success' },
  VOID: { label: 'Void', tone: 'neutral' },
} satisfies Record<string, { label: string; tone: Tone }>;

export function InvoiceStatus({ invoice }: { invoice: InvoiceSummaryFragment }): ReactNode {
  const { label, tone } = STANDINGS[invoice.overdue ? 'OVERDUE' : invoice.status];
  return <Status tone={tone}>{label}</Status>;
}
