import { normaliseCode } from '#common/text';
import { newPassword, passkeyNameSchema, PASSWORD_MIN_LENGTH } from '#common/validation/account';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { AuditService, SecurityEventService } from '../../audit';
import type { MailService } from '../../mail';
import { Account, managedBy } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import type { Confirmation, CredentialService } from '../sessions/credential.service';
import type { SessionService } from '../sessions/session.service';
import { Authenticator } from './authenticator.entity';
import type { AuthenticatorService } from './authenticator.service';
import { Passkey } from './passkey.entity';
import type { PasskeyService } from './passkey.service';
import { RecoveryCode } from './recovery-code.entity';
import { issueRecoveryCodes } from './recovery-codes';
import { turnOffTwoStep } from './turn-off';
import { WRONG_PASSKEY } from './two-step-check.service';
import { twoStepChangedMail } from './two-step.email';
import type { TwoStepMethods } from './two-step.types';

interface Collaborators {
  accounts: AccountService;
  audit: AuditService;
  authenticators: AuthenticatorService;
  credentials: CredentialService;
  mail: MailService;
  passkeys: PasskeyService;
  securityEvents: SecurityEventService;
  sessions: SessionService;
}

const MAX_PASSKEYS = 20;
const CONFIRMED = { confirmedAt: { $ne: null } };

/** A person's changes to their own two-step methods. Each starts from the password, and signs out their other devices. */
export class TwoStepService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  async describe(viewer: Viewer, accountId: string): Promise<TwoStepMethods | null> {
    const em = this.platform.db.em();
    const account = await em.findOne(Account, { id: idOrNone(accountId), ...managedBy(viewer) });
    if (!account) return null;
    return {
      enabled: account.twoStepSince !== null,
      required: this.use.accounts.needsTwoStep(account),
      authenticatorAddedAt: (await em.findOne(Authenticator, { account, ...CONFIRMED }))?.confirmedAt ?? null,
      passkeys: await em.find(Passkey, { account }, { orderBy: { createdAt: 'asc', id: 'asc' } }),
      recoveryCodesLeft: await em.count(RecoveryCode, { account }),
    };
  }

  async beginAuthenticator(viewer: Viewer, confirmation: Confirmation): Promise<{ key: string; uri: string }> {
    const { accounts, authenticators, credentials } = this.use;
    await credentials.confirm(viewer, confirmation);
    return this.platform.db.transaction(async (tx) => authenticators.begin(tx, await accounts.lock(tx, viewer.id)));
  }

  async addAuthenticator(viewer: Viewer, code: string): Promise<string[] | null> {
    const app = await this.use.authenticators.proveNew(viewer.id, normaliseCode(code), viewer.address);
    return this.add(viewer, 'Authenticator app added', (tx) => this.use.authenticators.adopt(tx, app));
  }

  async beginPasskey(viewer: Viewer, confirmation: Confirmation): Promise<string> {
    const account = await this.use.credentials.confirm(viewer, confirmation);
    await this.requireRoom(this.platform.db.em(), account);
    return this.use.passkeys.creationOptions(account, viewer);
  }

  async addPasskey(viewer: Viewer, input: { name: string; passkey: string }): Promise<string[] | null> {
    const { name } = parseInput(passkeyNameSchema, input);
    const credential = await this.use.passkeys.proveNew(input.passkey, viewer);
    if (!credential) throw new Refusal(WRONG_PASSKEY);
    return this.add(viewer, 'Passkey added', async (tx, account) => {
      await this.requireRoom(tx, account);
      if ((await tx.count(Passkey, { credentialId: credential.credentialId })) > 0) throw new Refusal(WRONG_PASSKEY);
      tx.create(Passkey, { ...credential, account, name, createdAt: this.platform.clock.now() });
    });
  }

  removeAuthenticator(viewer: Viewer, confirmation: Confirmation): Promise<void> {
    return this.remove(viewer, confirmation, 'Authenticator app', (tx) =>
      tx.nativeDelete(Authenticator, { account: viewer.id, ...CONFIRMED }),
    );
  }

  removePasskey(viewer: Viewer, id: string, confirmation: Confirmation): Promise<void> {
    return this.remove(viewer, confirmation, 'Passkey', (tx) =>
      tx.nativeDelete(Passkey, { account: viewer.id, id: idOrNone(id) }),
    );
  }

  async renewRecoveryCodes(viewer: Viewer, confirmation: Confirmation): Promise<string[]> {
    await this.use.credentials.confirm(viewer, confirmation);
    return this.change(viewer, 'Recovery codes replaced', (tx, account) => {
      if (!account.twoStepSince) throw notFound('Two-step sign-in');
      return issueRecoveryCodes(tx, account);
    });
  }

  /** Returns recovery codes with the account's first method. */
  private add(
    viewer: Viewer,
    what: string,
    store: (tx: Transaction, account: Account) => Promise<void>,
  ): Promise<string[] | null> {
    return this.change(viewer, what, async (tx, account) => {
      await store(tx, account);
      await this.use.sessions.noteTwoStepProved(tx, viewer.sessionId);
      if (account.twoStepSince) return null;
      account.twoStepSince = this.platform.clock.now();
      return issueRecoveryCodes(tx, account);
    });
  }

  private async remove(
    viewer: Viewer,
    confirmation: Confirmation,
    what: string,
    erase: (tx: Transaction) => Promise<number>,
  ): Promise<void> {
    const proved = await this.use.credentials.confirm(viewer, confirmation);
    await this.change(viewer, `${what} removed`, async (tx, account) => {
      if ((await erase(tx)) === 0) throw notFound(what);
      const left = (await tx.count(Passkey, { account })) + (await tx.count(Authenticator, { account, ...CONFIRMED }));
      if (left > 0) return;
      if (this.use.accounts.needsTwoStep(account)) {
        const message = 'Staff must have two-step sign-in. Add another method before you remove this one.';
        throw new Refusal({ code: 'LAST_FACTOR', message });
      }
      if (account.passwordHash !== proved.passwordHash || !newPassword().safeParse(confirmation.password).success) {
        const message = `Your password is too short to stand alone. Change it to one of at least ${PASSWORD_MIN_LENGTH} characters first.`;
        throw new Refusal({ code: 'PASSWORD_TOO_SHORT', message });
      }
      await turnOffTwoStep(tx, account);
    });
  }

  private change<Result>(
    viewer: Viewer,
    detail: string,
    work: (tx: Transaction, account: Account) => Promise<Result>,
  ): Promise<Result> {
    const { accounts, mail, securityEvents, sessions } = this.use;
    return this.platform.db.transaction(async (tx) => {
      const account = await accounts.lock(tx, viewer.id);
      await sessions.requireStillOpen(tx, viewer);
      const result = await work(tx, account);
      await sessions.endAll(tx, account.id, viewer.sessionId);
      await mail.queue(tx, twoStepChangedMail(account, detail));
      this.use.audit.record(tx, 'SECOND_FACTOR_CHANGED', viewer, { person: account, detail });
      await securityEvents.record('factor_changed', { accountId: account.id, address: viewer.address, detail }, tx);
      return result;
    });
  }

  private async requireRoom(tx: Transaction, { id }: Account): Promise<void> {
    if ((await tx.count(Passkey, { account: id })) < MAX_PASSKEYS) return;
    const message = `An account can have at most ${MAX_PASSKEYS} passkeys. Remove one first.`;
    throw new Refusal({ code: 'TOO_MANY_PASSKEYS', message });
  }
}
