import { Button, Checkbox, Group } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { formatCents } from '#common/money';
import { formatDateTime } from '#common/time';
import {
  CreditApplyDocument,
  type EntryFragment,
  InvoiceRemindersSetDocument,
  InvoiceReopenDocument,
  OneInvoiceDocument,
  type WholeInvoiceFragment,
} from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { uuid } from '../../../lib/uuid';
import { Dialog } from '../../../ui/portal/dialog';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { toast } from '../../../ui/portal/toast';
import { InvoiceDetails } from '../invoice-details';
import { CreditNoteDialog, isReversible, ReverseDialog, WriteOffDialog } from '../ledger/correction-dialogs';
import { EntryRows } from '../ledger/entry-rows';
import { useClientAccount } from '../ledger/money-fields';
import { PayDialog } from '../ledger/payment-dialogs';
import { ResendDialog, VoidDialog } from './action-dialogs';
import { Deliveries } from './delivery';

const FOLLOW_UPS = {
  pay: PayDialog,
  resend: ResendDialog,
  credit: CreditNoteDialog,
  writeOff: WriteOffDialog,
  void: VoidDialog,
};

type Step = keyof typeof FOLLOW_UPS;

function UnusedCredit({ invoice: { id, clientId, balance } }: { invoice: WholeInvoiceFragment }): ReactNode {
  const credit = useClientAccount(balance > 0 ? clientId : null)?.ageing.credit ?? 0;
  const apply = useAction(CreditApplyDocument);
  const amount = Math.min(credit, balance);
  async function run(): Promise<void> {
    const outcome = await apply.run({ input: { invoiceId: id, amount, requestId: uuid() } });
    if (outcome.ok) toast.success(`${formatCents(amount)} of credit applied`);
    else toast.error('Could not apply the credit', outcome.message);
  }
  const button = (
    <Button variant="outline" loading={apply.busy} onClick={run}>
      Apply {formatCents(amount)}
    </Button>
  );
  return (
    amount > 0 && (
      <Notice tone="neutral" action={button}>
        This client has {formatCents(credit)} of credit.
      </Notice>
    )
  );
}

function Actions({
  invoice,
  entries,
  reminds,
  onStep,
}: {
  invoice: WholeInvoiceFragment;
  /** Newest first. */
  entries: EntryFragment[];
  reminds: boolean;
  onStep: (step: Step) => void;
}): ReactNode {
  const { id, number, status, paidOn, remindersOff } = invoice;
  const [reopen, setReminders] = [useAction(InvoiceReopenDocument), useAction(InvoiceRemindersSetDocument)];
  async function markUnpaid(): Promise<void> {
    const outcome = await reopen.run({ input: { id } });
    if (!outcome.ok) return toast.error('Could not reopen the invoice', outcome.message);
    toast.success(outcome.payload.changed ? `${number} is open again` : `${number} was already open`);
  }
  async function remind(on: boolean): Promise<void> {
    const outcome = await setReminders.run({ input: { id, off: !on } });
    if (!outcome.ok) toast.error('Could not change its reminders', outcome.message);
  }
  const [isOpen, isLive] = [status === 'OPEN', status !== 'VOID'];
  const standing = entries.filter(({ reversedOn }) => !reversedOn);
  const [last] = standing;
  // Anything else is undone by its own Reverse, which says what that takes with it.
  const isMarkedPaid = paidOn && last?.kind === 'PAYMENT' && last.amount === last.wholeAmount;
  return (
    <>
      {isOpen && reminds && (
        <Checkbox
          size="md"
          label="Send reminders when it is overdue"
          checked={!remindersOff}
          onChange={({ currentTarget }) => remind(currentTarget.checked)}
        />
      )}
      <Group gap={8}>
        {isOpen && <Button onClick={() => onStep('pay')}>Record payment</Button>}
        {isLive && isMarkedPaid && (
          <Button variant="outline" loading={reopen.busy} onClick={markUnpaid}>
            Mark unpaid
          </Button>
        )}
        {isLive && (
          <Button variant="outline" onClick={() => onStep('resend')}>
            Resend
          </Button>
        )}
        <Button variant="outline" component={Link} to={adminPath('invoices', { copy: id })}>
          Duplicate
        </Button>
      </Group>
      {isLive && (
        <Group gap={0} mt={-8}>
          {invoice.credited + invoice.writtenOff < invoice.total && (
            <Button variant="subtle" size="sm" onClick={() => onStep('credit')}>
              Credit note
            </Button>
          )}
          {isOpen && (
            <Button variant="subtle" size="sm" onClick={() => onStep('writeOff')}>
              Write off
            </Button>
          )}
          {!standing.some(({ kind }) => kind === 'CREDIT_NOTE') && (
            <Button variant="subtle" size="sm" color="error" ml="auto" onClick={() => onStep('void')}>
              Void
            </Button>
          )}
        </Group>
      )}
    </>
  );
}

export function RecordDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const query = useLiveQuery(OneInvoiceDocument, { id });
  const [step, setStep] = useState<Step>();
  const [reversing, setReversing] = useState<EntryFragment>();
  const found = query.data?.invoice;
  if (reversing) return <ReverseDialog entry={reversing} onClose={() => setReversing(undefined)} />;
  if (found && step) {
    const FollowUp = FOLLOW_UPS[step];
    return <FollowUp invoice={found} onClose={onClose} />;
  }
  const reverse = (entry: EntryFragment): ReactNode =>
    isReversible(entry) && (
      <Button variant="subtle" size="sm" onClick={() => setReversing(entry)}>
        Reverse
      </Button>
    );
  return (
    <Dialog title={`Invoice ${found?.number ?? ''}`} onClose={onClose}>
      <Loaded query={query} what="the invoice">
        {({ invoice, ledgerEntries: { nodes }, billingSettings }) =>
          invoice ? (
            <>
              <Actions
                invoice={invoice}
                entries={nodes}
                reminds={billingSettings.reminderDays !== ''}
                onStep={setStep}
              />
              <UnusedCredit invoice={invoice} />
              <InvoiceDetails
                invoice={invoice}
                more={{
                  'Staff note': invoice.note,
                  Voided: invoice.voidedAt && formatDateTime(invoice.voidedAt),
                  Emails: invoice.mails.length > 0 ? <Deliveries invoice={invoice} /> : null,
                }}
              />
              {nodes.length > 0 && <EntryRows entries={nodes} action={reverse} />}
            </>
          ) : (
            <EmptyState title="Invoice not found" />
          )
        }
      </Loaded>
    </Dialog>
  );
}
