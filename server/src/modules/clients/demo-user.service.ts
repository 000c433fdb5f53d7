import { UniqueConstraintViolationException } from '@mikro-orm/core';
import { demoUserSchema } from '#common/validation/account';
import type { Viewer } from '../../graphql/context';
import type { Platform } from '../../platform/platform';
import { parseInput, Refusal } from '../../platform/refusal';
import type { AuditService } from '../audit';
import { Account, type AccountService, hashNewPassword } from '../identity';

/** Makes a client who can sign in at once, for trying the portal without a mailbox. */
export class DemoUserService {
  constructor(
    private readonly platform: Platform,
    private readonly accounts: AccountService,
    private readonly audit: AuditService,
  ) {}

  /** False if the address already has an account, which is left exactly as it was. */
  async create(viewer: Viewer, input: unknown): Promise<boolean> {
    const { db, clock, config } = this.platform;
    if (config.mode !== 'trial') {
      throw new Refusal({ code: 'TRIAL_ONLY', message: 'Demo users can be created only in trial mode.' });
    }
    const { password, ...person } = parseInput(demoUserSchema, input);
    if ((await db.em().count(Account, { email: person.email })) > 0) return false;
    this.accounts.refuseIfListedAsAdmin(person.email);
    const passwordHash = await hashNewPassword(password, person, 'password');
    const now = clock.now();
    const dates = { createdAt: now, updatedAt: now, acceptedAt: now };
    try {
      await db.transaction(async (tx) => {
        const account = tx.create(Account, { ...person, ...dates, passwordHash, isDemo: true });
        await this.accounts.demoMade.emit(tx, account);
        this.audit.record(tx, 'DEMO_USER_CREATED', viewer, { person: account, detail: account.email });
      });
      return true;
    } catch (error) {
      if (error instanceof UniqueConstraintViolationException) return false;
      throw error;
    }
  }
}
