import { randomUUID } from 'node:crypto';
import { type FilterQuery, LockMode } from '@mikro-orm/core';
import { newsletterConsent } from '#common/forms';
import { foldForSearch } from '#common/text';
import { newsletterSchema } from '#common/validation/newsletter';
import type { Context, Viewer } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { searchConditions } from '../../../graphql/search';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput } from '../../../platform/refusal';
import { randomToken } from '../../../platform/tokens';
import type { AuditService } from '../../audit';
import type { MailService } from '../../mail';
import type { VerificationService } from '../verification/verification.service';
import { subscriberNoticeMail, welcomeMail } from './subscriber.email';
import { type EarlierConsent, Subscriber } from './subscriber.entity';
import type { NewsletterSubscribeInput, SubscriberFilter } from './subscriber.types';

export const UNSUBSCRIBE_PATH = '/newsletter/unsubscribe';

type Consent = Omit<Subscriber, 'id' | 'unsubscribeToken' | 'unsubscribedAt' | 'earlierConsents'>;

function archive({ source, consentText, consentAddress, subscribedAt }: Subscriber, until: Date): EarlierConsent {
  const period = { from: subscribedAt.toISOString(), until: until.toISOString() };
  return { version: 1, source, text: consentText, address: consentAddress, ...period };
}

export class SubscriberService {
  constructor(
    private readonly platform: Platform,
    private readonly mail: MailService,
    private readonly verification: VerificationService,
    private readonly audit: AuditService,
  ) {}

  /** Answers the same whether or not the address was on the list, so the form tells no one who is. */
  async subscribe(context: Context, input: NewsletterSubscribeInput): Promise<void> {
    const { db, clock, rateLimits, appUrl } = this.platform;
    const details = parseInput(newsletterSchema, input);
    await this.verification.requireHuman(context, details.source, input.proof);
    await rateLimits.consume('newsletter', context.address, { reason: 'Too many subscriptions came from here.' });
    await db.transaction(async (tx) => {
      const subscriber = await this.enrol(tx, {
        ...details,
        searchText: foldForSearch(`${details.name} ${details.email}`),
        consentText: newsletterConsent(),
        consentAddress: context.address,
        subscribedAt: clock.now(),
      });
      if (!subscriber) return;
      await this.mail.queue(tx, welcomeMail(subscriber, appUrl, this.unsubscribeUrl(subscriber)));
      await this.mail.queue(tx, subscriberNoticeMail(subscriber, appUrl));
    });
  }

  /** `staff` is null when the subscriber used their own link. */
  unsubscribe(staff: Viewer | null, id: string): Promise<Subscriber> {
    return this.platform.db.transaction(async (tx) => {
      const subscriber = await tx.findOne(Subscriber, idOrNone(id), { lockMode: LockMode.PESSIMISTIC_WRITE });
      if (!subscriber) throw notFound('Subscriber');
      if (subscriber.unsubscribedAt) return subscriber;
      if (staff)
        this.audit.record(tx, 'SUBSCRIBER_REMOVED', staff, { person: { email: subscriber.email }, recordId: id });
      return tx.assign(subscriber, { unsubscribedAt: this.platform.clock.now() });
    });
  }

  unsubscribeUrl({ unsubscribeToken }: Subscriber): string {
    return `${this.platform.appUrl}${UNSUBSCRIBE_PATH}?token=${unsubscribeToken}`;
  }

  async findByToken(token: unknown): Promise<Subscriber | null> {
    if (typeof token !== 'string' || !/^[\w-]{1,100}$/.test(token)) return null;
    return this.platform.db.em().findOne(Subscriber, { unsubscribeToken: token });
  }

  list(filter: SubscriberFilter | null | undefined, page: PageArgs): Promise<Page<Subscriber>> {
    const where: FilterQuery<Subscriber>[] = searchConditions(filter?.search).map((searchText) => ({ searchText }));
    if (typeof filter?.subscribed === 'boolean')
      where.push({ unsubscribedAt: filter.subscribed ? null : { $ne: null } });
    return findPage(this.platform.db.em(), Subscriber, { where, sortBy: 'subscribedAt' }, page);
  }

  /** Null if the address is already subscribed, in which case its name and its proof of consent stand. */
  private async enrol(tx: Transaction, consent: Consent): Promise<Subscriber | null> {
    const id = randomUUID();
    await tx
      .createQueryBuilder(Subscriber)
      .insert({ ...consent, id, unsubscribeToken: randomToken() })
      .onConflict('email')
      .ignore()
      .execute('run');
    const { email } = consent;
    const subscriber = await tx.findOneOrFail(Subscriber, { email }, { lockMode: LockMode.PESSIMISTIC_WRITE });
    if (subscriber.id === id) return subscriber;
    if (!subscriber.unsubscribedAt) return null;
    const earlierConsents = [...(subscriber.earlierConsents ?? []), archive(subscriber, subscriber.unsubscribedAt)];
    return Object.assign(subscriber, consent, { unsubscribedAt: null, earlierConsents });
  }
}
