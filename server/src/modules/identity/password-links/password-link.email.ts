import { firm } from '#common/firm/current';
import { formatDateTime } from '#common/time';
import { type Draft, type MailCase, type MailKind, mailKind, MailPriority, type Verdict } from '../../mail';
import { type LinkPurpose, PasswordLink } from './password-link.entity';

/** It is about the link, which is deleted when it is used, replaced or revoked, and when the address changes. */
async function judge({ em, now, aboutId }: MailCase): Promise<Verdict> {
  const link = aboutId && (await em.findOne(PasswordLink, aboutId, { populate: ['account'] }));
  if (!link) return { moot: 'Its link was used, replaced or revoked.' };
  return link.expiresAt > now
    ? { to: link.account.email }
    : { blocked: 'Its link has expired. Retry sends a new one.' };
}

const KINDS: Record<LinkPurpose, MailKind> = {
  invitation: mailKind({ name: 'invitation', priority: MailPriority.PROMPT, judge }),
  reset: mailKind({ name: 'reset', priority: MailPriority.URGENT, judge }),
};

type Wording = Record<'subject' | 'heading' | 'opening' | 'button' | 'choice' | 'closing', string>;

const wordings = (): Record<LinkPurpose, Wording> => ({
  invitation: {
    subject: `Your invitation to the ${firm.name} client portal`,
    heading: 'Your client portal is ready',
    opening: `${firm.name} has set up a private place for your documents. Send them from your phone or computer, even with no signal: they wait on your device until there is one.`,
    button: 'Accept the invitation',
    choice: 'I have an invitation code',
    closing: 'If you were not expecting this, you can ignore it.',
  },
  reset: {
    subject: 'Reset your client portal password',
    heading: 'Choose a new password',
    opening: 'Someone asked to reset the password for your client portal account.',
    button: 'Choose a new password',
    choice: 'I have a reset code',
    closing: 'If it was not you, ignore this email and your password stays as it is.',
  },
});

const staffInvitation = (): Wording => ({
  ...wordings().invitation,
  heading: 'Your staff account is ready',
  opening: `You have been invited to help run the ${firm.name} client portal, as a member of its staff.`,
});

export function passwordLinkMail(
  { id, purpose, account, expiresAt }: PasswordLink,
  { url, code }: { url: string; code: string },
): Draft {
  const { firstName, isAdmin } = account;
  const wording = isAdmin && purpose === 'invitation' ? staffInvitation() : wordings()[purpose];
  const { subject, heading, opening, button, choice, closing } = wording;
  return {
    kind: KINDS[purpose],
    to: account,
    about: id,
    subject,
    holdsSecret: true,
    heading,
    blocks: [
      { paragraph: firstName ? `Hello ${firstName},` : 'Hello,' },
      { paragraph: opening },
      { button, url },
      // On iOS a link opens Safari, and never the installed app.
      { paragraph: `Using the installed app? Choose “${choice}” there and type:` },
      { code },
      {
        smallPrint: `The link and the code work once, until ${formatDateTime(expiresAt)} (${firm.address.province} time). ${closing}`,
      },
    ],
  };
}
