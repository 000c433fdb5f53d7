import { Button, Group, NativeSelect, Stack, Textarea } from '@mantine/core';
import { type FormEvent, type ReactNode, useState } from 'react';
import { REMINDER_LENGTH, reminderTypeLabels } from '#common/reminders';
import type { PersonFragment } from '../../../gql/graphql';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { BulkReport } from '../../../ui/portal/bulk-report';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { Panel, Split } from '../../../ui/portal/panel';
import { hasRecipients, NO_RECIPIENTS } from '../../../ui/portal/recipients';
import { RecipientsPicker } from '../../../ui/portal/recipients-picker';
import { type ReminderDraft, useReminderSender } from './use-reminder-sender';

const BLANK: ReminderDraft = { message: '', reminderType: 'GENERAL' };
const TYPE_CHOICES = Object.entries(reminderTypeLabels).map(([value, label]) => ({ value, label }));

/** With `client`, it goes to them and there is nobody to choose. */
export function SendReminder({ client }: { client?: PersonFragment }): ReactNode {
  const [fields, { discard }] = useDraftForm(`reminder ${client?.id ?? ''}`, {
    initialValues: { ...BLANK, chosen: NO_RECIPIENTS },
  });
  const { chosen, ...draft } = fields.values;
  const [confirming, setConfirming] = useState(false);
  const sender = useReminderSender();
  const recipients = client ? { everyone: false, clients: [client] } : chosen;

  async function send(): Promise<void> {
    setConfirming(false);
    if (await sender.send(recipients, draft)) discard();
  }

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (recipients.everyone) setConfirming(true);
    else void send();
  }

  // The picker stays outside the form, so that Enter in its search box sends nothing.
  const form = (
    <form onSubmit={submit}>
      <Stack>
        <NativeSelect label="Reminder type" data={TYPE_CHOICES} {...fields.getInputProps('reminderType')} />
        <Textarea
          label="Message"
          description="Shown in the portal, and sent in full by mail."
          rows={5}
          maxLength={REMINDER_LENGTH}
          readOnly={sender.busy}
          {...fields.getInputProps('message')}
        />
        <BulkReport state={sender.state} doing="Sending reminders" />
        <Group>
          <Button type="submit" loading={sender.busy} disabled={!hasRecipients(recipients) || !draft.message.trim()}>
            Send Reminder
          </Button>
        </Group>
      </Stack>
    </form>
  );

  return (
    <Panel title="Send Reminder">
      {client ? (
        form
      ) : (
        <Split>
          <RecipientsPicker value={chosen} onChange={(picked) => fields.setFieldValue('chosen', picked)} />
          {form}
        </Split>
      )}
      {confirming && (
        <ConfirmDialog
          title="Send this to every client?"
          confirm="Send to everyone"
          destructive={false}
          onConfirm={send}
          onClose={() => setConfirming(false)}
        >
          Each gets a mail of their own, which cannot be called back once it has gone.
        </ConfirmDialog>
      )}
    </Panel>
  );
}
