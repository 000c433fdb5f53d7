import { Checkbox } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCents } from '#common/money';
import { type InvoiceRecordFragment, PaymentRecordDocument, RefundRecordDocument } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { ClientPicker } from '../../../ui/portal/client-picker';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { Form } from '../../../ui/portal/form';
import { toast } from '../../../ui/portal/toast';
import { useMailReport } from '../../../ui/portal/use-mail-report';
import { amountText, centsIn } from '../amounts';
import { blankMoney, MONEY_RULES, MoneyFields, Shares, sharesOf, useClientAccount } from './money-fields';
import { useMoneyForm } from './use-money-form';

/** For one invoice. It opens on the whole balance, so the usual case is one press. */
export function PayDialog({ invoice, onClose }: { invoice: InvoiceRecordFragment; onClose: () => void }): ReactNode {
  const { id, number, balance, clientName, currentEmail } = invoice;
  const record = useAction(PaymentRecordDocument);
  const report = useMailReport();
  const start = { ...blankMoney(amountText(balance)), sendReceipt: false, wasBalance: balance as number | null };
  const { form, finish } = useMoneyForm(`payment:${id}`, start, MONEY_RULES, onClose);
  const amount = centsIn(form.values.amount) ?? balance;

  async function submit(values: typeof form.values): Promise<Failure | void> {
    const outcome = await record.run({ input: { ...values, invoiceId: id, amount } });
    if (!outcome.ok) {
      // Having been told of a colleague's payment, they may still mean it.
      if (outcome.problems.some(({ code }) => code === 'EDIT_CONFLICT')) form.setFieldValue('wasBalance', null);
      return finish(outcome);
    }
    const { changed, mail } = outcome.payload;
    const done = amount >= balance && balance > 0 ? `${number} marked paid` : `${formatCents(amount)} recorded`;
    if (changed) report(mail, { done, sent: [done, `A receipt was sent to ${mail?.recipient}.`] });
    else toast.waiting('This payment was already recorded', 'Nothing was changed, and no receipt was sent.');
    finish(outcome);
  }

  return (
    <Dialog title={`Payment on ${number}`} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <p role="status">
          {clientName} owes {formatCents(balance)} on it.
          {amount < balance && ` ${formatCents(balance - amount)} will still be owing.`}
          {amount > balance && ` ${formatCents(amount - balance)} will be held as credit.`}
        </p>
        <MoneyFields inputProps={form.getInputProps} />
        {currentEmail && amount >= balance && (
          <Checkbox
            size="md"
            label={`Email a receipt to ${currentEmail}`}
            {...form.getInputProps('sendReceipt', { type: 'checkbox' })}
          />
        )}
        <DialogButtons
          confirm={amount === balance ? 'Mark paid' : 'Record payment'}
          busy={record.busy}
          onClose={onClose}
        />
      </Form>
    </Dialog>
  );
}

/** For a household's invoices together, or a deposit. */
export function ClientPaymentDialog({ clientId, onClose }: { clientId?: string; onClose: () => void }): ReactNode {
  const record = useAction(PaymentRecordDocument);
  const start = { clientId: clientId ?? '', ...blankMoney(), skipped: [] as string[] };
  const rules = { clientId: (id: string) => (id ? null : 'Choose who paid.'), ...MONEY_RULES };
  const { form, finish } = useMoneyForm(`payment:${clientId}`, start, rules, onClose);
  const account = useClientAccount(form.values.clientId);
  const payable = account?.payable.filter(({ issuedOn }) => issuedOn <= form.values.paidOn) ?? [];
  const sharing = { payable, amount: centsIn(form.values.amount) ?? 0, skipped: form.values.skipped };

  async function submit({ skipped: _skipped, ...values }: typeof form.values): Promise<Failure | void> {
    if (!account) return { ok: false, message: 'Their invoices have not loaded yet. Please try again.', problems: [] };
    const outcome = await record.run({ input: { ...values, amount: sharing.amount, shares: sharesOf(sharing) } });
    if (outcome.ok)
      toast.success(
        outcome.payload.changed ? `${formatCents(sharing.amount)} recorded` : 'This payment was already recorded',
      );
    return finish(outcome);
  }

  return (
    <Dialog title="Record a payment" onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        {!clientId && (
          <ClientPicker
            label="From"
            value={form.values.clientId}
            error={form.errors.clientId}
            onChange={(client) => form.setFieldValue('clientId', client?.id ?? '')}
          />
        )}
        <MoneyFields inputProps={form.getInputProps} />
        {account && <Shares {...sharing} onChange={(skipped) => form.setFieldValue('skipped', skipped)} />}
        <DialogButtons confirm="Record payment" busy={record.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

export function RefundDialog({
  clientId,
  credit,
  onClose,
}: {
  clientId: string;
  credit: number;
  onClose: () => void;
}): ReactNode {
  const refund = useAction(RefundRecordDocument);
  const { form, finish } = useMoneyForm(`refund:${clientId}`, blankMoney(amountText(credit)), MONEY_RULES, onClose);
  async function submit(values: typeof form.values): Promise<Failure | void> {
    const outcome = await refund.run({ input: { ...values, clientId, amount: centsIn(values.amount) ?? 0 } });
    if (outcome.ok) toast.success(outcome.payload.changed ? 'Refund recorded' : 'This refund was already recorded');
    return finish(outcome);
  }
  return (
    <Dialog title="Record a refund" onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <p>They have {formatCents(credit)} of credit. This records money that you have sent back. It sends none.</p>
        <MoneyFields inputProps={form.getInputProps} />
        <DialogButtons confirm="Record refund" busy={refund.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
