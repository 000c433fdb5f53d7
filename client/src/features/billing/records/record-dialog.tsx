import { Button, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDateTime } from '#common/time';
import { type InvoiceRecordFragment, InvoiceReopenDocument } from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { Dialog } from '../../../ui/portal/dialog';
import { toast } from '../../../ui/portal/toast';
import { InvoiceDetails } from '../invoice-details';
import { Deliveries } from './delivery';
import { MarkPaidDialog, ResendDialog, VoidDialog } from './action-dialogs';

export type Step = 'view' | 'pay' | 'resend' | 'void';

const FOLLOW_UPS = { pay: MarkPaidDialog, resend: ResendDialog, void: VoidDialog };

interface RecordDialogProps {
  invoice: InvoiceRecordFragment;
  step: Step;
  onStep: (step: Step) => void;
  onClose: () => void;
}

export function RecordDialog({ invoice, step, onStep, onClose }: RecordDialogProps): ReactNode {
  const reopen = useAction(InvoiceReopenDocument);
  const { id, number, status, mails, voidedAt } = invoice;
  if (step !== 'view') {
    const FollowUp = FOLLOW_UPS[step];
    return <FollowUp invoice={invoice} onClose={onClose} />;
  }

  async function markUnpaid(): Promise<void> {
    const outcome = await reopen.run({ input: { id } });
    if (!outcome.ok) return toast.error('Could not reopen the invoice', outcome.message);
    toast.success(outcome.payload.changed ? `${number} is open again` : `${number} was already open`);
    onClose();
  }

  const more = {
    'Staff note': invoice.note,
    Voided: voidedAt && formatDateTime(voidedAt),
    Emails: mails.length > 0 ? <Deliveries invoice={invoice} /> : null,
  };
  return (
    <Dialog title={`Invoice ${number}`} onClose={onClose}>
      <InvoiceDetails invoice={invoice} more={more} />
      {status !== 'VOID' && (
        <Group gap={8}>
          {status === 'OPEN' && <Button onClick={() => onStep('pay')}>Mark paid</Button>}
          {invoice.paidOn && (
            <Button variant="outline" loading={reopen.busy} onClick={markUnpaid}>
              Mark unpaid
            </Button>
          )}
          <Button variant="outline" onClick={() => onStep('resend')}>
            Resend
          </Button>
          <Button variant="subtle" color="error" ml="auto" onClick={() => onStep('void')}>
            Void
          </Button>
        </Group>
      )}
    </Dialog>
  );
}
