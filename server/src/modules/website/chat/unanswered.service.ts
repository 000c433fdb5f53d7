import { DAY_MS } from '#common/limits';
import { cleanLine } from '#common/text';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { hashToken } from '../../../platform/tokens';
import type { ChatQuestionType } from './answer.types';
import { wordingKey } from './assistant/terms';
import { Unanswered } from './unanswered.entity';

const KEPT_MS = 90 * DAY_MS;
const LISTED = 100;

/** The questions that the assistant could not answer, which wait for staff to teach it. */
export class UnansweredService {
  constructor(private readonly platform: Platform) {}

  async record(tx: Transaction, threadHash: string, wording: string): Promise<void> {
    const wordingHash = hashToken(wordingKey(wording));
    await tx.upsert(Unanswered, { threadHash, wordingHash, wording, askedAt: this.platform.clock.now() });
  }

  async tieToEnquiry(tx: Transaction, threadHash: string, enquiryId: string): Promise<void> {
    await tx.nativeUpdate(Unanswered, { threadHash }, { enquiry: enquiryId });
  }

  /** The most asked first, and then the newest. */
  async list(): Promise<Omit<ChatQuestionType, 'likelyAnswerId'>[]> {
    const rows = await this.platform.db.em().execute<{ id: string; wording: string; chats: number; last: string }[]>(
      `select wording_hash as id, min(wording) as wording, count(*)::int as chats, max(asked_at) as last
       from chat_unanswered group by wording_hash order by chats desc, last desc, id limit ${LISTED}`,
    );
    return rows.map(({ last, ...row }) => ({ ...row, lastAskedAt: new Date(last) }));
  }

  async remove(tx: Transaction, id: string): Promise<void> {
    await tx.nativeDelete(Unanswered, { wordingHash: cleanLine(id) });
  }

  dismiss(id: string): Promise<void> {
    return this.platform.db.transaction((tx) => this.remove(tx, id));
  }

  async removeExpired(): Promise<void> {
    const { db, clock } = this.platform;
    await db.em().nativeDelete(Unanswered, { askedAt: { $lt: addMs(clock.now(), -KEPT_MS) } });
  }
}
