import { firm } from '#common/firm/current';
import { reminderTypeLabels } from '#common/reminders';
import { displayName } from '#common/text';
import { toContact } from '../../clients';
import { type Account, toPerson } from '../../identity';
import { type Draft, mailKind } from '../../mail';
import { greeting } from '../../notify';
import { unreadFor } from '../read-marks';
import { Reminder } from './reminder.entity';

const REMINDER = mailKind({
  name: 'reminder',
  async judge(mail) {
    const { em, aboutId, personId } = mail;
    const unread = personId ? unreadFor(personId) : { readAt: null };
    const reminder = await em.findOne(Reminder, { id: aboutId, ...unread }, { populate: ['client'] });
    if (!reminder) return { moot: 'The client had read it in the portal.' };
    return personId ? toPerson(mail) : toContact(mail, reminder.client);
  },
});

/** With no reader, it is for a client who has an address and no login. */
export function reminderMail(
  reader: Account | null,
  { id, client, message, reminderType }: Reminder,
  appUrl: string,
): Draft {
  const about = reminderType === 'GENERAL' ? '' : `: ${reminderTypeLabels[reminderType]}`;
  const subject = `Reminder from ${firm.name}${about}`;
  const part = [{ paragraph: message }];
  const notAccepted = `To use the client portal, accept our invitation, or call ${firm.phone.display} for a new one.`;
  const closing = reader?.acceptedAt
    ? [{ button: 'Open the portal', url: `${appUrl}/client-portal` }]
    : [{ smallPrint: reader ? notAccepted : `If you have questions, call us at ${firm.phone.display}.` }];
  return {
    kind: REMINDER,
    to: reader ?? client.email,
    client: client.id,
    about: id,
    subject,
    heading: `Reminder${about}`,
    blocks: [...greeting(reader ?? client, client), ...part, ...closing],
    ...(reader && { gathered: { subject, opening: greeting(reader), whose: displayName(client), part, closing } }),
  };
}
