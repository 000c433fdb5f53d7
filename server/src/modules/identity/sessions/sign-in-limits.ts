import { KeyedMutex } from '../../../platform/keyed-mutex';
import { networkOf } from '../../../platform/network';
import type { RateLimits } from '../../../platform/rate-limit';

/** The calls that someone makes on the way in. They have an allowance apart from a visitor's other calls. */
const STEPS = new Set([
  'sessionCreate',
  'sessionRefresh',
  'sessionDelete',
  'passkeyChallenge',
  'passkeySignIn',
  'invitee',
  'invitationAccept',
  'passwordResetHolder',
  'passwordReset',
]);

export const onlySignsIn = (fields: string[]): boolean => fields.length > 0 && fields.every((name) => STEPS.has(name));

// As many as Node has threads to hash passwords on.
const LANES = 4;

/** Stops one network address from trying passwords on account after account, while a crowd behind it signs in freely. */
export class AddressGuesses {
  private readonly lanes = new KeyedMutex();
  private arrivals = 0;

  constructor(private readonly rateLimits: RateLimits) {}

  /**
   * A guess counts until it proves right, so a burst of them gains nothing. Only a few from one address are in hand at
   * once, so right ones cannot add up to a block.
   */
  count<Found>(address: string, guess: () => Promise<Found | null>): Promise<Found | null> {
    return this.lanes.run(`${networkOf(address)} ${this.arrivals++ % LANES}`, async () => {
      await this.rateLimits.consume('signInFrom', address, { reason: 'Too many failed attempts from this network.' });
      const found = await guess();
      if (found) await this.rateLimits.refund('signInFrom', address);
      return found;
    });
  }
}
