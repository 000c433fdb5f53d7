import { firm } from '#common/firm/current';
import { displayName } from '#common/text';
import { formatDate } from '#common/time';
import type { Block } from '../../../platform/mail/layout';
import { type Account, toPerson, toPersonIfOpen } from '../../identity';
import { type Draft, mailKind } from '../../mail';
import { greeting } from '../../notify';
import { Signer } from '../signers/signer.entity';
import { openAt, SignatureRequest, SignatureStatus } from './request.entity';

export const TO_SIGN = mailKind({
  name: 'to-sign',
  async judge(mail) {
    const { em, aboutId: id, personId: account, now } = mail;
    const isOwed = await em.count(Signer, { account, signedAt: null, request: { id, ...openAt(now) } });
    return isOwed ? toPerson(mail) : { moot: 'It is no longer waiting for their signature.' };
  },
});

const SIGNED = mailKind({ name: 'signed', judge: toPersonIfOpen });

const NOT_SIGNED = mailKind({
  name: 'not-signed',
  async judge(mail) {
    const stands = await mail.em.count(SignatureRequest, {
      id: mail.aboutId,
      state: [SignatureStatus.DECLINED, SignatureStatus.EXPIRED],
    });
    return stands ? toPerson(mail) : { moot: 'Staff have seen to it.' };
  },
});

/** The way to the signing screen, for someone who may have yet to accept their invitation. */
export function wayToSign(reader: Account, label: string, appUrl: string): Block[] {
  const smallPrint = reader.acceptedAt
    ? `To sign on paper instead, call us at ${firm.phone.display}.`
    : `First accept our invitation to the client portal, or call ${firm.phone.display} for a new one or to sign on paper.`;
  return [{ button: label, url: `${appUrl}/client-portal?tab=sign` }, { smallPrint }];
}

/** It names no file: one that went to the wrong client can be taken back, and a mail cannot. */
export function toSignMail(
  reader: Account,
  { id, client, expiresAt, letterYear, chasedAt }: SignatureRequest,
  appUrl: string,
): Draft {
  const subject = `${chasedAt ? 'Reminder: ' : ''}${firm.name} needs your signature`;
  const what = letterYear ? `The engagement letter for ${letterYear}` : 'A document';
  const part = [
    { paragraph: `${what} is waiting for your signature. You can sign it until ${formatDate(expiresAt)}.` },
  ];
  const closing = wayToSign(reader, 'Review and sign', appUrl);
  return {
    kind: TO_SIGN,
    to: reader,
    client: client.id,
    about: id,
    subject,
    heading: subject,
    blocks: [...greeting(reader, client), ...part, ...closing],
    gathered: { subject, opening: greeting(reader), whose: displayName(client), part, closing },
  };
}

export function signedCopyMail(reader: Account, { id, client }: SignatureRequest, appUrl: string): Draft {
  const subject = 'Everyone has signed';
  const blocks = [
    ...greeting(reader, client),
    { paragraph: 'The document that you signed is complete. Your signed copy is in the portal.' },
    { button: 'Get your copy', url: `${appUrl}/client-portal?tab=sign&request=${id}` },
  ];
  return { kind: SIGNED, to: reader, client: client.id, about: id, subject, heading: subject, blocks };
}

/** For staff. `happened` follows the document's title, as in "was declined by Bo Sample". */
export function outcomeMail(
  reader: Account,
  { id, client, title, state }: SignatureRequest,
  happened: string,
  appUrl: string,
): Draft {
  const isSigned = state === SignatureStatus.SIGNED;
  const subject = `${isSigned ? 'Signed' : state === SignatureStatus.DECLINED ? 'Declined' : 'Not signed in time'}: ${displayName(client)}`;
  const blocks = [
    { paragraph: `"${title}" ${happened}` },
    { button: 'Open the request', url: `${appUrl}/client-portal?tab=admin&panel=signatures&request=${id}` },
  ];
  return { kind: isSigned ? SIGNED : NOT_SIGNED, to: reader, about: id, subject, heading: subject, blocks };
}
