import { randomUUID } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import { firm } from '#common/firm/current';
import { MINUTE_MS, SECOND_MS } from '#common/limits';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import type { Account } from '../accounts/account.entity';
import { Authenticator } from './authenticator.entity';

const STEP_MS = 30 * SECOND_MS;
const SETUP_MS = 30 * MINUTE_MS;
const TOO_MANY = 'Too many wrong codes.';

export const WRONG_CODE = {
  code: 'SECOND_FACTOR_INVALID',
  field: 'code',
  message: 'That code is wrong or has already been used. Wait for the next one, and try again.',
};

/** Time-based codes (RFC 6238) with the settings that every app supports: SHA-1, six digits, 30 seconds. */
export class AuthenticatorService {
  constructor(private readonly platform: Platform) {}

  /** An app already in use keeps working until this one is confirmed. */
  async begin(tx: Transaction, account: Account): Promise<{ key: string; uri: string }> {
    const { keyring, clock } = this.platform;
    const [id, secret] = [randomUUID(), new Secret({ size: 20 })];
    await tx.nativeDelete(Authenticator, { account, confirmedAt: null });
    const sealedSecret = keyring.seal(Buffer.from(secret.bytes), `authenticator ${id}`);
    tx.create(Authenticator, { id, account, sealedSecret, lastStep: 0, createdAt: clock.now() });
    return { key: secret.base32, uri: new TOTP({ issuer: firm.name, label: account.email, secret }).toString() };
  }

  /** The app being set up, once a code shows that it holds the key. */
  async proveNew(accountId: string, code: string, address: string): Promise<Authenticator> {
    const { db, clock } = this.platform;
    const recent = { $gt: addMs(clock.now(), -SETUP_MS) };
    const pending = await db.em().findOne(Authenticator, { account: accountId, confirmedAt: null, createdAt: recent });
    if (!pending) throw this.expired();
    if (!(await this.guess(pending, code, address))) throw new Refusal(WRONG_CODE);
    return pending;
  }

  async adopt(tx: Transaction, { id, account }: Authenticator): Promise<void> {
    const confirmedAt = this.platform.clock.now();
    if ((await tx.nativeUpdate(Authenticator, { id, confirmedAt: null }, { confirmedAt })) === 0) throw this.expired();
    await tx.nativeDelete(Authenticator, { account: account.id, id: { $ne: id } });
  }

  async spend(accountId: string, code: string, address: string): Promise<boolean> {
    const app = await this.platform.db.em().findOne(Authenticator, { account: accountId, confirmedAt: { $ne: null } });
    return app !== null && this.guess(app, code, address);
  }

  async removeAbandoned(): Promise<void> {
    const { db, clock } = this.platform;
    await db.em().nativeDelete(Authenticator, { confirmedAt: null, createdAt: { $lt: addMs(clock.now(), -SETUP_MS) } });
  }

  /** Counted for the app, from every address: only someone who is past the password or the mailbox gets this far. */
  private async guess(app: Authenticator, token: string, address: string): Promise<boolean> {
    const { db, keyring, clock, rateLimits } = this.platform;
    const attempt = { reason: TOO_MANY, who: { accountId: app.account.id, address } };
    await rateLimits.consume('authenticatorGuess', app.id, attempt);
    await rateLimits.consume('authenticatorGuessDaily', app.id, attempt);

    const secret = Secret.fromHex(keyring.open(app.sealedSecret, `authenticator ${app.id}`).toString('hex'));
    const timestamp = +clock.now();
    // One step either way allows for slow typing and a phone's clock.
    const drift = /^\d{6}$/.test(token) ? TOTP.validate({ token, secret, timestamp, window: 1 }) : null;
    if (drift === null) return false;
    const step = Math.floor(timestamp / STEP_MS) + drift;
    const unspent = { id: app.id, lastStep: { $lt: step } };
    if ((await db.em().nativeUpdate(Authenticator, unspent, { lastStep: step })) === 0) return false;

    await rateLimits.clear('authenticatorGuess', app.id);
    await rateLimits.refund('authenticatorGuessDaily', app.id);
    return true;
  }

  private expired(): Refusal {
    return new Refusal({ code: 'SETUP_EXPIRED', message: 'This setup has expired. Close it and start again.' });
  }
}
