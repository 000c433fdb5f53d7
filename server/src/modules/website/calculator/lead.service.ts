import { randomUUID } from 'node:crypto';
import { type FilterQuery, LockMode } from '@mikro-orm/core';
import { formatDate, formatDateTime } from '#common/time';
import { recipientSchema } from '#common/validation/calculator';
import type { Context } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { searchConditions } from '../../../graphql/search';
import type { Transaction } from '../../../platform/database';
import { requireFeature } from '../../../platform/features';
import type { Platform } from '../../../platform/platform';
import { parseInput } from '../../../platform/refusal';
import { Enquiry, EnquiryKind } from '../enquiries/enquiry.entity';
import type { EnquiryService } from '../enquiries/enquiry.service';
import type { VerificationService } from '../verification/verification.service';
import type { CalculatorAccessRequestInput, CalculatorRequestFilter } from './calculator.types';
import { CalculatorLead } from './lead.entity';

export class CalculatorLeadService {
  constructor(
    private readonly platform: Platform,
    private readonly enquiries: EnquiryService,
    private readonly verification: VerificationService,
  ) {}

  async request(context: Context, input: CalculatorAccessRequestInput): Promise<void> {
    const { config, db, clock, rateLimits } = this.platform;
    requireFeature(config, 'calculator');
    const { email } = parseInput(recipientSchema, input);
    await this.verification.requireHuman(context, 'calculator_access', input.proof);
    await rateLimits.consume('calculatorRequest', context.address, {
      reason: 'Too many requests were sent from here.',
    });

    await db.transaction(async (tx) => {
      const now = clock.now();
      const request = await this.lock(tx, email);
      request.requestedAt = now;
      request.isWaiting = true;
      await this.enquiries.record(tx, {
        kind: EnquiryKind.CALCULATOR,
        // Asking again tells the firm again only on another day, or after a code was sent.
        repeatKey: [request.id, formatDate(now), request.issuedAt?.getTime()].join(' '),
        email,
        message: `Asked for access to the remuneration calculator on ${formatDateTime(now)}`,
      });
    });
  }

  /** The address's row, made if it is new, and locked until the transaction ends. */
  async lock(tx: Transaction, email: string): Promise<CalculatorLead> {
    await tx
      .createQueryBuilder(CalculatorLead)
      .insert({ id: randomUUID(), email, requestedAt: this.platform.clock.now(), isWaiting: false, isDemo: false })
      .onConflict('email')
      .ignore()
      .execute('run');
    return tx.findOneOrFail(CalculatorLead, { email }, { lockMode: LockMode.PESSIMISTIC_WRITE });
  }

  /** Also clears its enquiries, so that staff do not deal with one request twice. */
  async markAnswered(tx: Transaction, request: CalculatorLead): Promise<void> {
    request.isWaiting = false;
    const open = { kind: EnquiryKind.CALCULATOR, email: request.email, handledAt: null };
    await tx.nativeUpdate(Enquiry, open, { handledAt: this.platform.clock.now() });
  }

  list(filter: CalculatorRequestFilter | null | undefined, page: PageArgs): Promise<Page<CalculatorLead>> {
    const where: FilterQuery<CalculatorLead>[] = searchConditions(filter?.search).map((email) => ({ email }));
    if (typeof filter?.waiting === 'boolean') where.push({ isWaiting: filter.waiting });
    if (this.platform.config.mode === 'production') where.push({ isDemo: false });
    return findPage(this.platform.db.em(), CalculatorLead, { where, sortBy: 'requestedAt' }, page);
  }
}
