import { firm } from '#common/firm/current';
import { formatDateTime } from '#common/time';
import { type Draft, mailKind, MailPriority } from '../../mail';
import { CalculatorLead } from './lead.entity';

/** It is about the code's hash, and so lapses when the code is replaced. */
const ACCESS_CODE = mailKind({
  name: 'calculator-code',
  priority: MailPriority.PROMPT,
  async judge({ em, now, aboutId }) {
    const request = aboutId && (await em.findOne(CalculatorLead, { codeHash: aboutId, revokedAt: null }));
    if (!request) return { moot: 'The code was replaced or revoked.' };
    return Number(request.expiresAt) > +now
      ? { to: request.email }
      : { blocked: 'The code has expired. Issue a new one.' };
  },
});

export function accessCodeMail(
  { email, codeHash }: CalculatorLead,
  { code, expiresAt }: { code: string; expiresAt: Date },
  appUrl: string,
): Draft {
  return {
    kind: ACCESS_CODE,
    to: email,
    about: String(codeHash),
    replyTo: firm.email,
    subject: `Your access code for the ${firm.name} calculator`,
    holdsSecret: true,
    heading: 'Your calculator access code',
    blocks: [
      { paragraph: 'Compare a salary, a dividend and a service fee from your corporation. Your access code is:' },
      { code },
      { button: 'Open the calculator', url: `${appUrl}/calculator#code` },
      { paragraph: 'If you would like to talk over the results, reply to this email.' },
      {
        smallPrint: `Use the code as often as you like until ${formatDateTime(expiresAt)} (${firm.address.province} time). It replaces any earlier one. If you did not ask for it, you can ignore this email.`,
      },
    ],
  };
}
