import { Checkbox, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { entryLabels } from '#common/invoices/ledger';
import { baseOf, priced, sum, TAXES } from '#common/invoices/lines';
import { formatCents, percentOf } from '#common/money';
import { formatDay } from '#common/time';
import {
  CreditNoteIssueDocument,
  type EntryFragment,
  InvoiceWriteOffDocument,
  LedgerEntryReverseDocument,
  type WholeInvoiceFragment,
} from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { Form } from '../../../ui/portal/form';
import { toast } from '../../../ui/portal/toast';
import { useMailReport } from '../../../ui/portal/use-mail-report';
import { AMOUNT, amountText, centsIn, checkAmount } from '../amounts';
import { itemOf, type LineValues, problemInLines, typedLine } from '../form/line-values';
import { LinesField } from '../form/lines-field';
import { useMoneyForm } from './use-money-form';

interface CorrectionProps {
  invoice: WholeInvoiceFragment;
  onClose: () => void;
}

const reason = (typed: string): string | null => (typed.trim() ? null : 'Reason is required.');

/** The server rounds tax over all of an invoice's notes together, so a later one may differ by a cent. */
function NoteTotal({ invoice, lines }: { invoice: WholeInvoiceFragment; lines: LineValues[] }): ReactNode {
  const typed = priced(lines.map(itemOf));
  const taxes = TAXES.map(({ key, name }) =>
    percentOf(baseOf(typed, key), invoice.taxes.find((tax) => tax.name === name)?.percent ?? 0),
  );
  const total = sum([...typed.map(({ amount }) => amount), ...taxes]);
  return (
    <p aria-live="polite">
      This note comes to {invoice.credited > 0 && 'about '}
      <strong>{formatCents(total)}</strong>
      {sum(taxes) > 0 && ', with tax'}.
      {invoice.credited > 0 && ` ${formatCents(invoice.total - invoice.credited)} is left to credit.`}
    </p>
  );
}

export function CreditNoteDialog({ invoice, onClose }: CorrectionProps): ReactNode {
  const issue = useAction(CreditNoteIssueDocument);
  const report = useMailReport();
  const start = { lines: invoice.lines.map(typedLine), reason: '', send: Boolean(invoice.currentEmail) };
  const { form, finish } = useMoneyForm(`credit:${invoice.id}`, start, { lines: problemInLines, reason }, onClose);
  async function submit(values: typeof form.values): Promise<Failure | void> {
    const outcome = await issue.run({
      input: { ...values, invoiceId: invoice.id, lines: values.lines.map(itemOf), wasBalance: invoice.balance },
    });
    if (!outcome.ok) return finish(outcome);
    const { changed, mail } = outcome.payload;
    const done = changed ? 'Credit note issued' : 'This credit note was already issued';
    report(mail, { done, sent: [done, `It was sent to ${mail?.recipient}.`] });
    finish(outcome);
  }
  return (
    <Dialog title={`Credit note for ${invoice.number}`} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <p>
          Keep the lines and amounts that you are taking off. Their tax comes off too. Anything already paid becomes the
          client’s credit.
        </p>
        <LinesField
          lines={form.values.lines}
          error={form.errors.lines}
          onChange={(lines) => form.setFieldValue('lines', lines)}
        />
        <NoteTotal invoice={invoice} lines={form.values.lines} />
        <TextInput label="Reason" description="It is printed on the credit note." {...form.getInputProps('reason')} />
        {invoice.currentEmail && (
          <Checkbox
            size="md"
            label={`Email it to ${invoice.currentEmail}`}
            {...form.getInputProps('send', { type: 'checkbox' })}
          />
        )}
        <DialogButtons confirm="Issue credit note" busy={issue.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

export function WriteOffDialog({ invoice, onClose }: CorrectionProps): ReactNode {
  const writeOff = useAction(InvoiceWriteOffDocument);
  const start = { amount: amountText(invoice.balance), reason: '' };
  const { form, finish } = useMoneyForm(`write-off:${invoice.id}`, start, { amount: checkAmount, reason }, onClose);
  async function submit(values: typeof form.values): Promise<Failure | void> {
    const outcome = await writeOff.run({
      input: { ...values, invoiceId: invoice.id, amount: centsIn(values.amount), wasBalance: invoice.balance },
    });
    if (outcome.ok)
      toast.success(
        outcome.payload.changed
          ? `${formatCents(centsIn(values.amount) ?? 0)} written off`
          : 'This was already written off',
      );
    return finish(outcome);
  }
  return (
    <Dialog title={`Write off ${invoice.number}`} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <p>
          For money that you do not expect to collect. The client is not emailed, but their portal and statement show
          it. To lower the fee, issue a credit note.
        </p>
        <TextInput {...AMOUNT} label="Amount" {...form.getInputProps('amount')} />
        <TextInput label="Reason" description="Only staff see it." data-autofocus {...form.getInputProps('reason')} />
        <DialogButtons confirm="Write off" busy={writeOff.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

export const isReversible = ({ reversedOn, kind }: EntryFragment): boolean => !reversedOn && kind !== 'CREDIT_FREED';

export function ReverseDialog({ entry, onClose }: { entry: EntryFragment; onClose: () => void }): ReactNode {
  const reverse = useAction(LedgerEntryReverseDocument);
  const { form, finish } = useMoneyForm(`reverse:${entry.id}`, { reason: '' }, { reason }, onClose);
  async function submit(values: typeof form.values): Promise<Failure | void> {
    const outcome = await reverse.run({ input: { id: entry.id, reason: values.reason } });
    if (outcome.ok) toast.success(outcome.payload.changed ? 'Reversed' : 'This was already reversed');
    return finish(outcome);
  }
  return (
    <Dialog title="Reverse this entry?" onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <p>
          {entryLabels[entry.kind]}: {formatCents(entry.wholeAmount)}, {formatDay(entry.day)} ({entry.clientName}).
          {entry.wholeAmount > Math.abs(entry.amount) &&
            ` This ${formatCents(Math.abs(entry.amount))} is one part of it, and every part is reversed.`}{' '}
          It stays on record, marked as reversed today.
        </p>
        <TextInput label="Reason" description="Only staff see it." data-autofocus {...form.getInputProps('reason')} />
        <DialogButtons confirm="Reverse" busy={reverse.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
