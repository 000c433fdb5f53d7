import { Button, Group } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { useWindowEvent } from '@mantine/hooks';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Size } from '#common/logos';
import type { Problem } from '#common/problem';
import { dayOf, formatDay } from '#common/time';
import {
  type InvoiceContentInput,
  InvoiceDraftSaveDocument,
  InvoiceScheduleSaveDocument,
  InvoiceSendDocument,
  InvoiceSettingDocument,
} from '../../../gql/graphql';
import { type Failure, fieldErrors, useAction } from '../../../lib/apollo/use-action';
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
import { useClientAccount } from '../ledger/money-fields';
import { AttachmentField } from './attachment-field';
import { InvoiceFields } from './invoice-fields';
import { InvoicePreview } from './invoice-preview';
import { ReturnNotice } from './return-notice';
import type { Source, Start } from './source';
import { comingDates } from './timing-fields';
import { type Uploader, useAttachment } from './use-attachment';
import { detailsOf, lacksRequired, problemsIn, shownAmountDue } from './values';

export interface InvoiceFormProps {
  source: Source;
  /** What is stored, which a colleague may change while the form is open. */
  start: Start;
  logo: (Size & { id: string; src: string }) | null;
  /** Where that logo is chosen. */
  logoArea: ReactNode;
  uploader: Uploader;
}

interface Drafted extends Start {
  /** One for the invoice's whole life in this form, through a reload too, so that no retry can send it twice. */
  requestId: string;
  /** The file itself does not outlast the page. */
  attachmentName: string;
}

/** A change to any of these makes the amount due follow the total again. */
const FIGURES = ['invoiceAmount', 'deposit', 'gst', 'pst'] as const;

const problem = (field: string, message: string): Problem => ({ code: 'INVALID_INPUT', field, message });

/** A form left open overnight must not show yesterday's date. */
function useNow(): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 60_000);
    return () => clearInterval(timer);
  }, []);
  return now;
}

export function InvoiceForm({ source, start, logo, logoArea, uploader }: InvoiceFormProps): ReactNode {
  const { isRecurring } = source;
  const setting = useLiveQuery(InvoiceSettingDocument, {}).data;
  const invoiceSend = useAction(InvoiceSendDocument);
  const [draftSave, scheduleSave] = [useAction(InvoiceDraftSaveDocument), useAction(InvoiceScheduleSaveDocument)];
  const [report, now] = [useMailReport(), useNow()];
  const blank = (): Drafted => ({ ...start, requestId: uuid(), attachmentName: '' });
  const [form, draft] = useDraftForm<Drafted>(source.key, {
    initialValues: blank(),
    onValuesChange(values, before) {
      const changed = FIGURES.some((name) => values[name] !== before[name]);
      if (changed && values.invoiceAmount.trim() && values.amountDue !== null) form.setFieldValue('amountDue', null);
    },
  });
  const attachment = useAttachment(uploader, source.key, form.values.attachmentName, (name) =>
    form.setFieldValue('attachmentName', name),
  );
  const account = useClientAccount(form.values.clientId);
  const credit = account?.ageing.credit ?? 0;
  const desk = useRef<HTMLDivElement>(null);

  // It opens above the list, which may be scrolled far down.
  useEffect(() => {
    scrollTo(0, 0);
    desk.current?.focus({ preventScroll: true });
  }, []);

  // Enter in a field would send an invoice that cannot be called back.
  useWindowEvent('keydown', (event) => {
    const inField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (event.key === 'Enter' && inField && desk.current?.contains(event.target as Node)) event.preventDefault();
  });

  function check(values: Drafted, isSending: boolean): Failure | void {
    const halfTyped = ['dueDate', 'issuedOn', 'endsOn'].filter((name) => {
      const date = form.getInputNode(name);
      return date instanceof HTMLInputElement && !date.disabled && date.validity.badInput;
    });
    const problems = [
      ...(isRecurring && !values.clientId ? [problem('clientId', 'Choose a client.')] : []),
      ...(isRecurring && !values.startsOn ? [problem('startsOn', 'First date is required.')] : []),
      ...problemsIn(values, values.requestId, isSending),
      ...halfTyped.map((name) => problem(name, 'Finish this date, or clear it.')),
    ];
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

  function finish(list: string): void {
    startAgain();
    source.close(list);
  }

  const contentOf = (values: Drafted): InvoiceContentInput => ({
    ...detailsOf(values),
    clientId: values.clientId || undefined,
    returnId: values.returnId || undefined,
    logoId: logo?.id,
    useCredit: values.useCredit,
  });

  async function send(values: Drafted): Promise<Failure | void> {
    const refused = check(values, true);
    if (refused) return refused;
    const uploaded = await attachment.upload();
    if (!uploaded.ok) return failed(uploaded);
    const attachmentId = uploaded.payload.fileId;
    const replaces = source.draft ? { draftId: source.draft, draftRevision: values.revision } : {};
    // With a typed address there is no client yet, and so no credit in the preview.
    const content = { ...contentOf(values), useCredit: values.useCredit && values.clientId !== '' };
    const outcome = await invoiceSend.run({
      input: { ...content, ...replaces, requestId: values.requestId, attachmentId },
    });
    if (!outcome.ok) return failed(outcome);
    const message = `Invoice has been sent to ${content.clientEmail}${attachmentId ? ' with attachment' : ''}`;
    report(outcome.payload.mail, { done: 'Invoice saved', sent: ['Invoice Sent!', message] });
    if (source.key === 'invoice') startAgain();
    else finish('sent');
  }

  async function saveDraft(): Promise<void> {
    const { values } = form;
    if (values.attachmentName)
      return toast.error('A draft keeps no attachment', 'Remove it for now, and attach it when you send.');
    const outcome =
      check(values, false) ??
      (await draftSave.run({
        input: { id: source.draft || null, revision: values.revision, content: contentOf(values) },
      }));
    if (!outcome.ok) {
      form.setErrors(fieldErrors(outcome));
      return toast.error('The draft was not saved', outcome.message);
    }
    toast.success('Draft saved');
    finish('drafts');
  }

  async function saveSchedule(values: Drafted): Promise<Failure | void> {
    const { frequency, startsOn, atMonthEnd, endsOn, sends, draftPast, revision } = values;
    const timing = { frequency, startsOn, atMonthEnd, endsOn: endsOn || null, sends, draftPast };
    const outcome =
      check(values, false) ??
      (await scheduleSave.run({
        input: { id: source.schedule || null, revision, ...timing, content: contentOf(values) },
      }));
    if (!outcome.ok) return outcome;
    const { nextOn, paused } = outcome.payload.schedule ?? {};
    const when = nextOn && nextOn > dayOf(now) ? `on ${formatDay(nextOn)}` : 'in the next few minutes';
    toast.success(
      'Recurring invoice saved',
      paused ? 'It is paused.' : nextOn ? `It next bills ${when}.` : 'It has no dates left.',
    );
    finish('recurring');
  }

  const choose = (
    <Group gap={8}>
      <Button variant="outline" size="sm" onClick={startAgain}>
        Load theirs
      </Button>
      <Button variant="outline" size="sm" onClick={() => form.setFieldValue('revision', start.revision)}>
        Keep mine
      </Button>
    </Group>
  );
  const fields = form as unknown as UseFormReturnType<Start>;
  return (
    <div className={classes.room} ref={desk} tabIndex={-1}>
      <div className={classes.desk}>
        <Panel
          title={isRecurring ? 'Recurring Invoice' : 'Email Invoice'}
          actions={
            <Button variant="subtle" size="sm" onClick={() => source.close()}>
              Close
            </Button>
          }
        >
          {setting?.mailDelivery === false && (
            <Notice tone="waiting" title="No mail is being delivered">
              An invoice is stored and shown in its client's portal, but its email waits until SMTP_URL is set.
            </Notice>
          )}
          <Form form={form} onSubmit={isRecurring ? saveSchedule : send}>
            <DraftNotice draft={{ ...draft, discard: startAgain }} />
            {start.revision !== form.values.revision && !form.submitting && !draftSave.busy && (
              <Notice tone="waiting" title="A colleague has changed this" action={choose}>
                Theirs is to {start.clientName}, with ${shownAmountDue(start)} due.
              </Notice>
            )}
            {form.values.returnId && <ReturnNotice id={form.values.returnId} />}
            <InvoiceFields
              form={fields}
              nextNumber={setting?.nextInvoiceNumber}
              isRecurring={isRecurring}
              today={dayOf(now)}
              credit={credit}
              address={account?.address}
            />
            {logoArea}
            {!isRecurring && <AttachmentField attachment={attachment} />}
            <Group gap={8}>
              <Button type="submit" loading={form.submitting}>
                {isRecurring ? 'Save Recurring Invoice' : 'Send Invoice'}
              </Button>
              {!isRecurring && (
                <Button variant="outline" loading={draftSave.busy} onClick={saveDraft}>
                  Save as Draft
                </Button>
              )}
            </Group>
          </Form>
        </Panel>
        <InvoicePreview
          values={form.values}
          nextNumber={isRecurring ? undefined : setting?.nextInvoiceNumber}
          logo={logo ?? undefined}
          file={attachment.file}
          now={now}
          credit={credit}
          address={account?.address}
          period={isRecurring ? (comingDates(form.values, dayOf(now))[0] ?? dayOf(now)) : undefined}
        />
      </div>
    </div>
  );
}
