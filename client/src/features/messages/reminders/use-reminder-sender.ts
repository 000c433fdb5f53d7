import { useApolloClient } from '@apollo/client/react';
import { useRef, useState } from 'react';
import { REMINDER_INCOMPLETE, type ReminderType } from '#common/reminders';
import { plural } from '#common/text';
import { type MailStateFragment, ReminderSendDocument } from '../../../gql/graphql';
import { describeFailure } from '../../../lib/apollo/failure';
import { mutateOnce } from '../../../lib/apollo/use-action';
import { uuid } from '../../../lib/uuid';
import { listRecipients, type Recipients } from '../../../ui/portal/recipients';
import { toast } from '../../../ui/portal/toast';
import { type BulkState, useBulk } from '../../../ui/portal/use-bulk';
import { useMailReport } from '../../../ui/portal/use-mail-report';

export interface ReminderDraft {
  message: string;
  reminderType: ReminderType;
}

interface ReminderSender {
  /** True once everyone has it. Otherwise the same draft can be sent again, and reaches only those it missed. */
  send: (recipients: Recipients, draft: ReminderDraft) => Promise<boolean>;
  busy: boolean;
  state: BulkState | undefined;
}

export function useReminderSender(): ReminderSender {
  const apollo = useApolloClient();
  const bulk = useBulk();
  const report = useMailReport();
  const [busy, setBusy] = useState(false);
  const unfinished = useRef<{ draft: string; sendId: string }>(undefined);

  async function deliver(recipients: Recipients, draft: ReminderDraft): Promise<boolean> {
    const people = await listRecipients(apollo, recipients);
    if (people.length === 0 || !draft.message.trim()) {
      toast.error('Validation Error', REMINDER_INCOMPLETE);
      return false;
    }
    const key = JSON.stringify(draft);
    if (unfinished.current?.draft !== key) unfinished.current = { draft: key, sendId: uuid() };
    const { sendId } = unfinished.current;
    let sentCount = 0;
    let first: MailStateFragment | null | undefined;
    const { stopped, failures } = await bulk.run(people, async (some) => {
      const input = { ...draft, sendId, clientIds: some.map(({ id }) => id) };
      const payload = await mutateOnce(apollo, ReminderSendDocument, { input });
      sentCount += payload.sentCount ?? 0;
      first ??= payload.mail;
      return { ...payload, failures: payload.failures ?? [] };
    });
    const reached = people.length - failures.length;
    if (stopped || reached === 0) toast.error('Failed to send reminder', stopped ?? failures[0]?.reason);
    else if (sentCount === 0) toast.waiting('Nothing new was sent', 'They already have this reminder.');
    else {
      const many = people.length > 1 ? `To ${plural(sentCount, 'client')}. The emails are going out.` : undefined;
      report(first, {
        done: 'Reminder added to the portal',
        sent: ['Reminder sent successfully!', many],
        others: sentCount - 1,
      });
    }
    if (stopped || failures.length > 0) return false;
    unfinished.current = undefined;
    return true;
  }

  async function send(recipients: Recipients, draft: ReminderDraft): Promise<boolean> {
    setBusy(true);
    const sent = await deliver(recipients, draft).catch((error: unknown) => {
      toast.error('Error', `Failed to fetch clients. ${describeFailure(error)}`);
      return false;
    });
    setBusy(false);
    return sent;
  }
  return { send, busy, state: bulk.state };
}
