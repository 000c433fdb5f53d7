import { firm } from '#common/firm/current';
import type { Draft } from '../../mail';
import type { Account } from '../accounts/account.entity';
import { SECURITY_NOTICE } from '../accounts/addressee';

export function passwordChangedMail(to: Account): Draft {
  return {
    kind: SECURITY_NOTICE,
    to,
    subject: 'Your client portal password was changed',
    heading: 'Your password was changed',
    blocks: [
      {
        paragraph:
          'The password for your client portal account was just changed, and your other devices were signed out.',
      },
      { paragraph: `If that was not you, call us at ${firm.phone.display} right away.` },
    ],
  };
}
