import { randomUUID } from 'node:crypto';
import { DAY_MS, MINUTE_MS } from '#common/limits';
import { type SecurityEventKind, securityEventKinds } from '#common/security-events';
import { cleanLine } from '#common/text';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { hashToken } from '../../../platform/tokens';
import { SecurityEvent } from './security-event.entity';

const KEPT_MS = 365 * DAY_MS;
const DETAIL_LENGTH = 1600;

const INSERT = `
  insert into security_event (id, kind, severity, account_id, address, detail, fingerprint, count, created_at)
  values ($1, $2, $3, $4, $5, $6, $7, 1, $8)
  on conflict (fingerprint) do update set count = security_event.count + 1`;

export interface Occurrence {
  accountId?: string | null;
  /** The network address of the request. */
  address?: string | null;
  /** One line for an administrator. Never a password, a code, a token or a URL's query. */
  detail?: string;
}

export class SecurityEventService {
  constructor(private readonly platform: Platform) {}

  /**
   * Writes to the log and to the admin's security screen. Inside a transaction, pass it, and the event commits with the
   * act. Without one this never throws, so that a refusal stays a refusal when the database is away.
   */
  async record(kind: SecurityEventKind, occurrence: Occurrence, tx?: Transaction): Promise<void> {
    const { db, clock, log } = this.platform;
    const { accountId = null, address = null } = occurrence;
    const { label, severity } = securityEventKinds[kind];
    const detail = cleanLine((occurrence.detail ?? '').slice(0, DETAIL_LENGTH));
    log[severity === 'low' ? 'info' : 'warn']({ securityEvent: kind, severity, accountId, address, detail }, label);

    const now = clock.now();
    const fingerprint = hashToken(JSON.stringify([kind, accountId, address, detail, Math.floor(+now / MINUTE_MS)]));
    try {
      await db.query(INSERT, [randomUUID(), kind, severity, accountId, address, detail, fingerprint, now], tx);
    } catch (err) {
      if (tx) throw err;
      log.error({ err, securityEvent: kind }, 'security event not stored');
    }
  }

  /** For logins that a purge has erased. */
  async forget(tx: Transaction, accountIds: string[]): Promise<void> {
    await tx.nativeDelete(SecurityEvent, { accountId: accountIds });
  }

  async removeExpired(): Promise<void> {
    const { db, clock } = this.platform;
    await db.em().nativeDelete(SecurityEvent, { createdAt: { $lt: addMs(clock.now(), -KEPT_MS) } });
  }
}
