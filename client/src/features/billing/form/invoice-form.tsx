import { Button, Group } from '@mantine/core';
import { useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useRef } from 'react';
import type { Size } from '#common/logos';
import type { Problem } from '#common/problem';
import { InvoiceSendDocument, InvoiceSettingDocument } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { uuid } from '../../../lib/uuid';
import { DraftNotice } from '../../../ui/portal/draft-notice';
import { Form } from '../../../ui/portal/form';
import { Notice } from '../../../ui/portal/notice';
import { Panel } from '../../../ui/portal/panel';
import { toast } from '../../../ui/portal/toast';
import { useMailReport } from '../../../ui/portal/use-mail-report';
import classes from '../invoices.module.css';
import { AttachmentField } from './attachment-field';
import { InvoiceFields } from './invoice-fields';
import { InvoicePreview } from './invoice-preview';
import { type Uploader, useAttachment } from './use-attachment';
import { blankValues, detailsOf, lacksRequired, problemsIn, type Values } from './values';

interface InvoiceFormProps {
  logo: (Size & { id: string; src: string }) | null;
  /** Where that logo is chosen. */
  logoArea: ReactNode;
  uploader: Uploader;
}

interface Drafted extends Values {
  /** One for the invoice's whole life in this form, through a reload too, so that no retry can send it twice. */
  requestId: string;
  /** The file itself does not outlast the page. */
  attachmentName: string;
}

const blank = (): Drafted => ({ ...blankValues(), requestId: uuid(), attachmentName: '' });

/** A change to any of these makes the amount due follow the total again. */
const FIGURES = ['invoiceAmount', 'deposit', 'gst', 'pst'] as const;

const HALF_A_DATE: Problem = { code: 'INVALID_INPUT', field: 'dueDate', message: 'Finish this date, or clear it.' };

export function InvoiceForm({ logo, logoArea, uploader }: InvoiceFormProps): ReactNode {
  const setting = useLiveQuery(InvoiceSettingDocument, {}).data;
  const invoiceSend = useAction(InvoiceSendDocument);
  const report = useMailReport();
  const [form, draft] = useDraftForm<Drafted>('invoice', {
    initialValues: blank(),
    onValuesChange(now, before) {
      const changed = FIGURES.some((name) => now[name] !== before[name]);
      if (changed && now.invoiceAmount.trim() && now.amountDue !== null) form.setFieldValue('amountDue', null);
    },
  });
  const attachment = useAttachment(uploader, form.values.attachmentName, (name) =>
    form.setFieldValue('attachmentName', name),
  );
  const desk = useRef<HTMLDivElement>(null);

  // Enter in a field would send an invoice that cannot be called back.
  useWindowEvent('keydown', (event) => {
    const inField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (event.key === 'Enter' && inField && desk.current?.contains(event.target as Node)) event.preventDefault();
  });

  function check(values: Values, requestId: string): Failure | void {
    const date = form.getInputNode('dueDate');
    const halfTyped = values.status === 'OPEN' && date instanceof HTMLInputElement && date.validity.badInput;
    const problems = [...problemsIn(values, requestId), ...(halfTyped ? [HALF_A_DATE] : [])];
    if (lacksRequired(values)) toast.error('Missing Information', 'Please fill in all required fields.');
    if (problems.length > 0) return { ok: false, message: problems.map(({ message }) => message).join(' '), problems };
  }

  function failed(failure: Failure): Failure {
    const codes = failure.problems.map(({ code }) => code);
    if (codes.includes('INVOICE_ALREADY_SENT')) form.setFieldValue('requestId', uuid());
    if (codes.includes('INVOICE_ALREADY_SENT') || codes.includes('ATTACHMENT_GONE')) attachment.forgetUpload();
    const message = codes.length > 0 ? failure.message : `Failed to send invoice email. ${failure.message}`;
    toast.error('Failed to Send Invoice', message);
    return failure;
  }

  function startAgain(): void {
    form.setInitialValues(blank());
    draft.discard();
    attachment.clear();
  }

  async function send({ requestId, attachmentName: _name, ...values }: Drafted): Promise<Failure | void> {
    const refused = check(values, requestId);
    if (refused) return refused;
    const details = { ...detailsOf(values), requestId, clientId: values.clientId || undefined, logoId: logo?.id };
    const uploaded = await attachment.upload();
    if (!uploaded.ok) return failed(uploaded);
    const attachmentId = uploaded.payload.fileId;
    const outcome = await invoiceSend.run({ input: { ...details, attachmentId } });
    if (!outcome.ok) return failed(outcome);
    const message = `Invoice has been sent to ${details.clientEmail}${attachmentId ? ' with attachment' : ''}`;
    report(outcome.payload.mail, { done: 'Invoice saved', sent: ['Invoice Sent!', message] });
    startAgain();
  }

  return (
    <div className={classes.room} ref={desk}>
      <div className={classes.desk}>
        <Panel title="Email Invoice" actions={<a href="#sent-invoices">Skip to the records</a>}>
          {setting?.mailDelivery === false && (
            <Notice tone="waiting" title="No mail is being delivered">
              An invoice is stored and shown in its client's portal, but its email waits until SMTP_URL is set.
            </Notice>
          )}
          <Form form={form} onSubmit={send}>
            <DraftNotice draft={{ ...draft, discard: startAgain }} />
            <InvoiceFields form={form} nextNumber={setting?.nextInvoiceNumber} />
            {logoArea}
            <AttachmentField attachment={attachment} />
            <Group>
              <Button type="submit" loading={form.submitting}>
                Send Invoice
              </Button>
            </Group>
          </Form>
        </Panel>
        <InvoicePreview
          values={form.values}
          nextNumber={setting?.nextInvoiceNumber}
          logo={logo ?? undefined}
          file={attachment.file}
        />
      </div>
    </div>
  );
}
