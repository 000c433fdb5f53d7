import { firm } from '#common/firm/current';
import { displayName } from '#common/text';
import { type Account, toPerson } from '../../identity';
import { type Draft, mailKind } from '../../mail';
import { Message } from './message.entity';

/** It is about a client's thread, and is for either that client or a member of staff. */
const MESSAGE_WAITING = mailKind({
  name: 'message',
  async judge(mail) {
    const { em, personId, aboutId } = mail;
    const unread = await em.count(Message, { client: aboutId, fromFirm: personId === aboutId, readAt: null });
    return unread ? toPerson(mail) : { moot: 'The message had been read in the portal.' };
  },
});

const waitingMail = (to: Account, client: Account, from: string, url: string): Draft => ({
  kind: MESSAGE_WAITING,
  to,
  about: client.id,
  subject: `A message from ${from} is waiting`,
  heading: 'A message is waiting',
  blocks: [
    { paragraph: `${from} has sent you a message in the portal.` },
    { button: 'Read the message', url },
    { smallPrint: 'Messages stay in the portal for privacy, so please reply there.' },
  ],
});

export const clientMessageMail = (client: Account, appUrl: string): Draft =>
  waitingMail(client, client, firm.name, `${appUrl}/client-portal?tab=messages`);

export const staffMessageMail = (to: Account, client: Account, appUrl: string): Draft =>
  waitingMail(to, client, displayName(client), `${appUrl}/client-portal?tab=admin&panel=messages&client=${client.id}`);
