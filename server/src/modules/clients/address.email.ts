import { firm } from '#common/firm/current';
import { Account, toPersonIfOpen } from '../identity';
import { type Draft, mailKind } from '../mail';

/** The one mail that is meant for an address which is no longer the client's. */
const OLD_ADDRESS = mailKind({
  name: 'old-address',
  async judge({ em, aboutId, recipient }) {
    const stillHolds = await em.count(Account, { id: aboutId, email: { $ne: recipient }, deactivatedAt: null });
    return stillHolds ? { to: recipient } : { moot: 'The client was deactivated, or has this address again.' };
  },
});

const NEW_ADDRESS = mailKind({
  name: 'new-address',
  async judge(mail) {
    const verdict = await toPersonIfOpen(mail);
    return 'to' in verdict && verdict.to !== mail.recipient ? { moot: 'The address was changed again.' } : verdict;
  },
});

/** An address that never accepted may be a typing mistake and so a stranger's, who is not told the new one. */
export function oldAddressMail(to: string, { id, email, acceptedAt }: Account): Draft {
  const change = acceptedAt
    ? `${firm.name} has changed the address of your client portal account to ${email}.`
    : `${firm.name} has moved a client portal invitation from this address to another.`;
  return {
    kind: OLD_ADDRESS,
    to,
    about: id,
    subject: 'Your client portal email address has changed',
    heading: 'This address no longer signs in',
    blocks: [
      { paragraph: `${change} Links and codes that we sent here no longer work.` },
      { paragraph: `If you did not expect this, call us at ${firm.phone.display}.` },
    ],
  };
}

export function newAddressMail(to: Account, appUrl: string): Draft {
  return {
    kind: NEW_ADDRESS,
    to,
    subject: 'Sign in to the client portal with this address',
    heading: 'Your sign-in address has changed',
    blocks: [
      { paragraph: `From now on, sign in as ${to.email}. Your password and your documents are as they were.` },
      { button: 'Open the portal', url: `${appUrl}/client-portal` },
    ],
  };
}
