import { firm } from '#common/firm/current';
import { plainTitle } from '#common/returns/kinds';
import { displayName, listed } from '#common/text';
import { type Account, toPerson } from '../identity';
import { type Draft, mailKind } from '../mail';
import { greeting } from '../notify';
import { SignatureStatus, wayToSign } from '../signing';
import { current, Delivery } from './delivery.entity';

const RETURN_READY = mailKind({
  name: 'return-ready',
  async judge(mail) {
    const delivery = await mail.em.findOne(
      Delivery,
      { $and: [current(), { id: mail.aboutId }] },
      { populate: ['request', 'taxReturn'] },
    );
    if (!delivery) return { moot: 'The return was taken back or replaced.' };
    const isDone = delivery.request?.state === SignatureStatus.SIGNED && delivery.taxReturn.stage !== 'PAYMENT';
    return isDone ? { moot: 'It has been signed, and nothing is owing.' } : toPerson(mail);
  },
});

const COPY_RELEASED = mailKind({
  name: 'copy-released',
  judge: async (mail) =>
    (await mail.em.count(Delivery, { id: mail.aboutId })) ? toPerson(mail) : { moot: 'The return was taken back.' },
});

interface Parts {
  kind: Draft['kind'];
  subject: string;
  sentence: string;
  closing: ReturnType<typeof wayToSign>;
}

/** Those for one login go as one message. */
function gathering(reader: Account, { id, client }: Delivery, { kind, subject, sentence, closing }: Parts): Draft {
  const part = [{ paragraph: sentence }];
  const gathered = { subject, opening: greeting(reader), whose: displayName(client), part, closing };
  return {
    kind,
    to: reader,
    client: client.id,
    about: id,
    subject,
    heading: subject,
    blocks: [...greeting(reader, client), ...part, ...closing],
    gathered,
  };
}

/** What the mail that one login gets asks of them, for all of its returns. */
export interface Asked {
  signs: boolean;
  pays: boolean;
}

const stepsOf = ({ signs, pays }: Asked): string =>
  signs ? (pays ? 'Review, sign and pay' : 'Review and sign') : pays ? 'Review and pay' : 'Review';

/** It has no figure and no file name. */
export function readyMail(
  reader: Account,
  delivery: Delivery,
  signers: { account: Account | null; name: string }[],
  asked: Asked,
  appUrl: string,
): Draft {
  const others = signers.filter(({ account }) => account?.id !== reader.id);
  const how = others.every(({ account }) => account) ? 'from their own sign-in' : 'in person or on paper';
  const sentences = [
    `${plainTitle(delivery.taxReturn)}, is ready for you to review${others.length < signers.length ? ' and sign' : ''}.`,
    others.length > 0 && `${listed(others.map(({ name }) => name))} must sign it ${how}.`,
  ];
  const closing = wayToSign(reader, stepsOf(asked), appUrl);
  return gathering(reader, delivery, {
    kind: RETURN_READY,
    subject: `Your tax return from ${firm.name} is ready`,
    sentence: sentences.filter(Boolean).join(' '),
    closing,
  });
}

export function releasedMail(reader: Account, delivery: Delivery, appUrl: string): Draft {
  return gathering(reader, delivery, {
    kind: COPY_RELEASED,
    subject: 'Your full copy is in the portal',
    sentence: `${plainTitle(delivery.taxReturn)}, is now in your files.`,
    closing: [{ button: 'See your files', url: `${appUrl}/client-portal?tab=files` }],
  });
}
