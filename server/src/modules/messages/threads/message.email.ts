import { firm } from '#common/firm/current';
import { displayName } from '#common/text';
import type { Client } from '../../clients';
import { Account, toPerson } from '../../identity';
import { type Draft, mailKind } from '../../mail';
import { unreadFor } from '../read-marks';
import { Message } from './message.entity';

/** It is about a client's thread, and is for either one of its logins or a member of staff. */
const MESSAGE_WAITING = mailKind({
  name: 'message',
  async judge(mail) {
    const { em, personId, aboutId } = mail;
    const reader = await em.findOne(Account, { id: personId });
    const side = { client: aboutId, fromFirm: !reader?.isAdmin };
    const unread = reader && (await em.count(Message, { ...side, ...unreadFor(reader.id) }));
    return unread ? toPerson(mail) : { moot: 'The message had been read in the portal.' };
  },
});

const waitingMail = (to: Account, client: Client, from: string, url: string): Draft => ({
  kind: MESSAGE_WAITING,
  to,
  about: client.id,
  subject: `A message from ${from} is waiting`,
  heading: 'A message is waiting',
  blocks: [
    {
      paragraph: `${from} has sent you a message${to.isAdmin || to.id === client.id ? '' : ` about ${displayName(client)}`} in the portal.`,
    },
    { button: 'Read the message', url },
    { smallPrint: 'Messages stay in the portal for privacy, so please reply there.' },
  ],
});

export const clientMessageMail = (to: Account, client: Client, appUrl: string): Draft =>
  waitingMail(
    to,
    client,
    firm.name,
    `${appUrl}/client-portal?tab=messages${to.id === client.id ? '' : `&for=${client.id}`}`,
  );

export const staffMessageMail = (to: Account, client: Client, appUrl: string): Draft =>
  waitingMail(to, client, displayName(client), `${appUrl}/client-portal?tab=admin&panel=messages&client=${client.id}`);
