import { Radio, Stack, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { formatCents } from '#common/money';
import { withStop } from '#common/text';
import { normaliseEmail } from '#common/validation/fields';
import { type InvoiceRecordFragment, InvoiceResendDocument, InvoiceVoidDocument } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { uuid } from '../../../lib/uuid';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { EMAIL_FIELD } from '../../../ui/portal/fields';
import { Form } from '../../../ui/portal/form';
import { toast } from '../../../ui/portal/toast';
import { useMailReport } from '../../../ui/portal/use-mail-report';

interface ActionDialogProps {
  invoice: InvoiceRecordFragment;
  onClose: () => void;
}

export function ResendDialog({ invoice, onClose }: ActionDialogProps): ReactNode {
  const resend = useAction(InvoiceResendDocument);
  const [requestId] = useState(uuid);
  const report = useMailReport();
  const { currentEmail, addressInDoubt } = invoice;
  const isElsewhere = (to: string): boolean => !addressInDoubt && ![currentEmail, ''].includes(normaliseEmail(to));
  const form = useForm({
    initialValues: { to: addressInDoubt ? '' : currentEmail, purpose: '' },
    validate: { purpose: (purpose, { to }) => (purpose || !isElsewhere(to) ? null : 'Choose one.') },
  });
  const what = invoice.paidOn ? 'receipt' : 'invoice';

  async function submit({ to, purpose }: typeof form.values): Promise<Failure | void> {
    const correctsAddress = addressInDoubt || purpose === 'correction';
    const outcome = await resend.run({ input: { id: invoice.id, requestId, to, correctsAddress } });
    if (!outcome.ok) return outcome;
    const { mail } = outcome.payload;
    report(mail, {
      done: 'Queued to go again',
      sent: ['Sent again', `${invoice.number} was sent to ${mail?.recipient}.`],
    });
    onClose();
  }

  return (
    <Dialog title={`Resend ${invoice.number}`} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        {addressInDoubt && (
          <p>
            It was made out to {invoice.clientName} at {currentEmail}, which has since been corrected on a client’s
            page. Give the right address, and the invoice moves there.
          </p>
        )}
        <TextInput {...EMAIL_FIELD} label={`Send the ${what} to`} data-autofocus {...form.getInputProps('to')} />
        {isElsewhere(form.values.to) && (
          <Radio.Group label="Why another address?" {...form.getInputProps('purpose')}>
            <Stack gap={10} my={8}>
              <Radio
                size="md"
                value="correction"
                label={`${currentEmail} was wrong`}
                description={`The invoice moves to the new address, with its receipts and its place in the portal. It still reads as issued, to ${withStop(invoice.clientName)} If it names the wrong person, void it and issue another.`}
              />
              <Radio
                size="md"
                value="copy"
                label="Someone else needs a copy"
                description="The client keeps the invoice, and any mail that is still on its way to them."
              />
            </Stack>
          </Radio.Group>
        )}
        {invoice.attachmentName && !invoice.attachmentUrl && (
          <p>
            {invoice.attachmentName} goes with it only if it has never gone out, since we do not keep a sent attachment.
          </p>
        )}
        <DialogButtons confirm="Resend" busy={resend.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

export function VoidDialog({ invoice, onClose }: ActionDialogProps): ReactNode {
  const invoiceVoid = useAction(InvoiceVoidDocument);
  async function confirm(): Promise<void> {
    const outcome = await invoiceVoid.run({ input: { id: invoice.id } });
    if (!outcome.ok) return toast.error('Could not void the invoice', outcome.message);
    toast.success(outcome.payload.changed ? `${invoice.number} voided` : `${invoice.number} was already void`);
    onClose();
  }
  return (
    <ConfirmDialog
      title={`Void ${invoice.number}?`}
      confirm="Void invoice"
      busy={invoiceVoid.busy}
      onConfirm={confirm}
      onClose={onClose}
    >
      It stays on record, marked void, and leaves every total and the client’s portal. {invoice.clientName} is not
      emailed. This cannot be undone, and the number cannot be used again.
      {invoice.received > 0 &&
        ` ${formatCents(invoice.received)} has been paid on it. ${
          invoice.clientId
            ? 'A deposit or payment that the invoice itself states is reversed, and any later one becomes the client’s credit.'
            : 'With no client to hold that as credit, it is reversed.'
        }`}
    </ConfirmDialog>
  );
}
