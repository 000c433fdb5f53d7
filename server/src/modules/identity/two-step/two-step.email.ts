import { firm } from '#common/firm/current';
import { plural } from '#common/text';
import type { Draft } from '../../mail';
import type { Account } from '../accounts/account.entity';
import { SECURITY_NOTICE } from '../accounts/addressee';

const notYou = (): { paragraph: string } => ({
  paragraph: `If that was not you, call us at ${firm.phone.display} right away.`,
});

export function twoStepChangedMail(to: Account, change: string): Draft {
  return {
    kind: SECURITY_NOTICE,
    to,
    subject: 'Your client portal sign-in was changed',
    heading: change,
    blocks: [
      { paragraph: 'Your two-step sign-in was just changed, and your other devices were signed out.' },
      notYou(),
    ],
  };
}

export function recoveryCodeUsedMail(to: Account, left: number): Draft {
  const paragraph = `You have ${plural(left, 'recovery code')} left. You can make new ones under Profile in the client portal.`;
  return {
    kind: SECURITY_NOTICE,
    to,
    subject: 'A recovery code was used for your client portal account',
    heading: 'A recovery code was used',
    blocks: [{ paragraph }, notYou()],
  };
}

export function twoStepResetMail(to: Account): Draft {
  return {
    kind: SECURITY_NOTICE,
    to,
    subject: 'Your two-step sign-in was turned off',
    heading: 'We turned off your two-step sign-in',
    blocks: [
      {
        paragraph:
          'Your authenticator app, passkeys, recovery codes and password no longer work. A separate email has a link to choose a new password. After that, set up two-step sign-in again under Profile.',
      },
      { paragraph: `If you did not ask us for this, call us at ${firm.phone.display} right away.` },
    ],
  };
}
