import { firm } from '#common/firm/current';
import { reminderTypeLabels } from '#common/reminders';
import { toPerson } from '../../identity';
import { type Draft, mailKind } from '../../mail';
import { Reminder } from './reminder.entity';

const REMINDER = mailKind({
  name: 'reminder',
  async judge(mail) {
    const unread = await mail.em.count(Reminder, { id: mail.aboutId, readAt: null });
    return unread ? toPerson(mail) : { moot: 'The client had read it in the portal.' };
  },
});

export function reminderMail({ id, client, message, reminderType }: Reminder, appUrl: string): Draft {
  const about = reminderType === 'GENERAL' ? '' : `: ${reminderTypeLabels[reminderType]}`;
  return {
    kind: REMINDER,
    to: client,
    about: id,
    subject: `Reminder from ${firm.name}${about}`,
    heading: `Reminder${about}`,
    blocks: [
      { paragraph: client.firstName ? `Hello ${client.firstName},` : 'Hello,' },
      { paragraph: message },
      client.acceptedAt
        ? { button: 'Open the portal', url: `${appUrl}/client-portal` }
        : {
            smallPrint: `To use the client portal, accept our invitation, or call ${firm.phone.display} for a new one.`,
          },
    ],
  };
}
