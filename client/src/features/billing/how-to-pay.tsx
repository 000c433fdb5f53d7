import { Button, Text } from '@mantine/core';
import { useClipboard } from '@mantine/hooks';
import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatCents } from '#common/money';
import { formatDay } from '#common/time';
import type { PayableInvoiceFragment } from '../../gql/graphql';
import classes from './invoices.module.css';

function Copyable({ label, shown, value = shown }: { label: string; shown: string; value?: string }): ReactNode {
  const { copy, copied, error } = useClipboard();
  return (
    <button type="button" className={classes.copyable} onClick={() => copy(value)}>
      <span>
        <small>{label}</small> <strong>{shown}</strong>
      </span>{' '}
      <span aria-live="polite">
        {copied ? <Check size={16} aria-hidden /> : <Copy size={16} aria-hidden />}
        {copied ? 'Copied' : error ? 'Not copied' : 'Copy'}
      </span>
    </button>
  );
}

/** What a client needs to pay one invoice. It asks the server nothing, so it works offline. Select `...PayableInvoice` for it. */
export function HowToPay({ invoice }: { invoice: PayableInvoiceFragment }): ReactNode {
  const { number, balance, dueOn, eTransferEmail, cardLink, paymentNote } = invoice;
  if (balance <= 0) return null;
  const by = dueOn ? ` by ${formatDay(dueOn)}` : '';
  return (
    <section className={classes.howToPay} aria-label={`How to pay ${number}`}>
      <strong>How to pay</strong>
      <Text>
        {eTransferEmail
          ? `Please send ${formatCents(balance)} by Interac e-Transfer to ${eTransferEmail}${by}.`
          : `Please pay ${formatCents(balance)}${by}.${cardLink || paymentNote ? '' : ' Call us to arrange it.'}`}
      </Text>
      <div>
        {eTransferEmail && <Copyable label="Send to" shown={eTransferEmail} />}
        {/* A bank's amount field takes no dollar sign or comma. */}
        <Copyable label="Amount" shown={formatCents(balance)} value={formatCents(balance).replace(/[$,]/g, '')} />
        <Copyable label={eTransferEmail ? 'Put in the message' : 'Reference'} shown={number} />
      </div>
      {paymentNote && <Text style={{ whiteSpace: 'pre-line' }}>{paymentNote}</Text>}
      {cardLink && (
        <Button component="a" href={cardLink} target="_blank" rel="noreferrer">
          Pay by Card
        </Button>
      )}
    </section>
  );
}
