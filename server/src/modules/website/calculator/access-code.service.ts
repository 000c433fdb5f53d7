import { createHmac } from 'node:crypto';
import { LockMode } from '@mikro-orm/core';
import { ACCESS_CODE_LENGTH, ACCESS_CODE_LIFETIME_MS, CODE_REFUSED, CODE_REQUIRED } from '#common/calculator-access';
import type { Problem } from '#common/problem';
import { normaliseCode } from '#common/text';
import { recipientSchema } from '#common/validation/calculator';
import type { Viewer } from '../../../graphql/context';
import { addMs } from '../../../platform/clock';
import { idOrNone } from '../../../platform/database';
import { requireFeature } from '../../../platform/features';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import { codeFromDigest } from '../../../platform/tokens';
import type { AuditService } from '../../audit';
import type { MailService } from '../../mail';
import { accessCodeMail } from './access-code.email';
import { CalculatorLead } from './lead.entity';
import type { CalculatorLeadService } from './lead.service';

const TRIAL_EMAIL = 'trial-code@example.com';

/**
 * Only a code's keyed hash is stored. The code itself follows from the session secret, the request and the moment of
 * issue, so staff can copy it later although no copy of the database holds it.
 */
export class AccessCodeService {
  constructor(
    private readonly platform: Platform,
    private readonly requests: CalculatorLeadService,
    private readonly mail: MailService,
    private readonly audit: AuditService,
  ) {}

  /** Mails a code that replaces any earlier one. The address need not have asked. */
  async issue(viewer: Viewer, input: { email: string }): Promise<{ request: CalculatorLead; userErrors: Problem[] }> {
    const { config, db, appUrl } = this.platform;
    requireFeature(config, 'calculator');
    const { email } = parseInput(recipientSchema, input);
    return db.transaction(async (tx) => {
      const request = await this.requests.lock(tx, email);
      const { codeHash: earlier } = request;
      const isCurrent = earlier && !request.isWaiting && this.workingCode(request);
      const tooSoon = isCurrent && (await this.mail.justWritten(tx, earlier));
      if (tooSoon) return { request, userErrors: [tooSoon] };
      const issued = this.renew(request);
      if (earlier) await this.mail.reconsider(tx, earlier);
      await this.mail.queue(tx, accessCodeMail(request, issued, appUrl));
      await this.requests.markAnswered(tx, request);
      this.audit.record(tx, 'CALCULATOR_CODE_ISSUED', viewer, { person: { email }, recordId: request.id });
      return { request, userErrors: [] };
    });
  }

  revoke(viewer: Viewer, id: string): Promise<CalculatorLead> {
    return this.platform.db.transaction(async (tx) => {
      const request = await tx.findOne(CalculatorLead, idOrNone(id), { lockMode: LockMode.PESSIMISTIC_WRITE });
      if (!request?.codeHash) throw notFound('Access code');
      if (request.revokedAt) return request;
      request.revokedAt = this.platform.clock.now();
      this.audit.record(tx, 'CALCULATOR_CODE_REVOKED', viewer, { person: { email: request.email }, recordId: id });
      await this.mail.reconsider(tx, request.codeHash);
      return request;
    });
  }

  /** Returns when the code expires. A guess is counted before it is checked, so a burst of them gains nothing. */
  async verify(typed: string, address: string): Promise<Date> {
    const { config, db, clock, rateLimits } = this.platform;
    requireFeature(config, 'calculator');
    const code = normaliseCode(typed);
    if (code === '') throw new Refusal({ code: 'INVALID_INPUT', field: 'code', message: CODE_REQUIRED });
    await rateLimits.consume('calculatorGuess', address, { reason: 'Too many wrong codes were tried.' });

    const request = await db.em().findOne(CalculatorLead, {
      codeHash: this.hash(code),
      revokedAt: null,
      expiresAt: { $gt: clock.now() },
      ...(config.mode === 'production' && { isDemo: false }),
    });
    if (!request?.expiresAt) throw new Refusal({ code: 'ACCESS_CODE_INVALID', field: 'code', message: CODE_REFUSED });
    await rateLimits.refund('calculatorGuess', address);
    await db.em().nativeUpdate(CalculatorLead, request.id, { lastUsedAt: clock.now() });
    return request.expiresAt;
  }

  /** Null when there is none, or it is revoked or expired, or it was made under another session secret. */
  workingCode({ id, issuedAt, expiresAt, revokedAt, codeHash }: CalculatorLead): string | null {
    if (!issuedAt || !expiresAt || revokedAt || expiresAt <= this.platform.clock.now()) return null;
    const code = this.derive(id, issuedAt);
    return this.hash(code) === codeHash ? code : null;
  }

  /** The same from one start to the next, for as long as it works. */
  trialCode(): Promise<string> {
    return this.platform.db.transaction(async (tx) => {
      const request = await this.requests.lock(tx, TRIAL_EMAIL);
      request.isDemo = true;
      return this.workingCode(request) ?? this.renew(request).code;
    });
  }

  private renew(request: CalculatorLead): { code: string; expiresAt: Date } {
    const issuedAt = this.platform.clock.now();
    const code = this.derive(request.id, issuedAt);
    const expiresAt = addMs(issuedAt, ACCESS_CODE_LIFETIME_MS);
    Object.assign(request, { codeHash: this.hash(code), issuedAt, expiresAt, revokedAt: null, lastUsedAt: null });
    return { code, expiresAt };
  }

  private derive(id: string, issuedAt: Date): string {
    return codeFromDigest(this.digest(`calculator issue ${id} ${issuedAt.getTime()}`), ACCESS_CODE_LENGTH);
  }

  private hash(code: string): string {
    return this.digest(`calculator code ${code}`).toString('hex');
  }

  private digest(text: string): Buffer {
    return createHmac('sha256', this.platform.secrets.sessionSecret).update(text).digest();
  }
}
