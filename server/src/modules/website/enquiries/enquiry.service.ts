import { randomUUID } from 'node:crypto';
import type { FilterQuery } from '@mikro-orm/core';
import { foldForSearch } from '#common/text';
import type { Viewer } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import type { MailService } from '../../mail';
import { enquirySearch } from './enquiry-search';
import { enquiryMail } from './enquiry.email';
import { Enquiry } from './enquiry.entity';
import type { EnquiryFilter } from './enquiry.types';

/** Its text must already be clean and within limits, as the rules in `#common/validation` leave it. */
export type NewEnquiry = Pick<Enquiry, 'kind' | 'repeatKey' | 'email'> &
  Partial<Pick<Enquiry, 'firstName' | 'lastName' | 'phone' | 'company' | 'service' | 'message'>>;

export class EnquiryService {
  constructor(
    private readonly platform: Platform,
    private readonly mail: MailService,
    private readonly audit: AuditService,
  ) {}

  /** Stores an enquiry and queues its mail to the firm, in the caller's transaction. Null if it was stored before. */
  async record(tx: Transaction, details: NewEnquiry, { quietly = false } = {}): Promise<Enquiry | null> {
    const { clock, appUrl } = this.platform;
    const { firstName, lastName, email, phone, company, service, message } = details;
    const searchText = foldForSearch([firstName, lastName, email, phone, company, service, message].join(' '));
    const id = randomUUID();
    await tx
      .createQueryBuilder(Enquiry)
      .insert({ ...details, id, searchText, createdAt: clock.now() })
      .onConflict(['kind', 'repeatKey'])
      .ignore()
      .execute('run');
    const enquiry = await tx.findOne(Enquiry, id);
    if (enquiry && !quietly) await this.mail.queue(tx, enquiryMail(enquiry, appUrl));
    return enquiry;
  }

  list(filter: EnquiryFilter | null | undefined, page: PageArgs): Promise<Page<Enquiry>> {
    const where: FilterQuery<Enquiry>[] = enquirySearch(filter?.search).map((searchText) => ({ searchText }));
    if (typeof filter?.handled === 'boolean') where.push({ handledAt: filter.handled ? { $ne: null } : null });
    return findPage(this.platform.db.em(), Enquiry, { where, sortBy: 'createdAt' }, page);
  }

  mark(id: string, handled: boolean): Promise<Enquiry> {
    return this.platform.db.transaction(async (tx) => {
      const enquiry = await tx.findOne(Enquiry, idOrNone(id));
      if (!enquiry) throw notFound('Enquiry');
      enquiry.handledAt = handled ? (enquiry.handledAt ?? this.platform.clock.now()) : null;
      return enquiry;
    });
  }

  /** The audit log lasts for ever, so it is not told whose enquiry this was. */
  async delete(viewer: Viewer, id: string): Promise<void> {
    await this.platform.db.transaction(async (tx) => {
      if ((await tx.nativeDelete(Enquiry, { id: idOrNone(id) })) === 0) return;
      await this.mail.forget(tx, id.toLowerCase());
      this.audit.record(tx, 'ENQUIRY_DELETED', viewer, { recordId: id });
    });
  }
}
