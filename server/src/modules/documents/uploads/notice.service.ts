import { MINUTE_MS } from '#common/limits';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { lockClient } from '../../clients';
import type { Account } from '../../identity';
import type { Draft } from '../../mail';
import { type Notifier, PUSH_LIFE_MS, type PushKind } from '../../notify';
import { ClientFile } from '../files/file.entity';
import { visibleTo } from '../files/file.service';
import { batchNoticeMail } from './notice.email';
import { returnedFilesMail } from './returned.email';

const QUIET_SPELL_MS = 10 * MINUTE_MS;

/** Tells staff of a client's new files, and a client of the firm's, once a batch. A file is in exactly one notice. */
export class NoticeService {
  private readonly push: PushKind;

  constructor(
    private readonly platform: Platform,
    private readonly use: { notifier: Notifier },
  ) {
    const { db, clock } = platform;
    const body = 'Your accountant has sent you a file.';
    const waiting: PushKind['waiting'] = (person) => {
      const announcedAt = { $gte: addMs(clock.now(), -PUSH_LIFE_MS) };
      return db.em().count(ClientFile, {
        $and: [visibleTo(person), { fromFirm: true, announcedAt, requestItemIds: { $contained: [] } }],
      });
    };
    this.push = use.notifier.pushKind({
      name: 'file',
      to: 'client',
      body,
      query: 'tab=files',
      waiting,
      uncounted: true,
    });
  }

  /** Runs in the transaction that completes `file`, under its owner's lock. */
  async announceIfComplete(tx: Transaction, { owner, batchId, batchSize }: ClientFile): Promise<void> {
    if (batchSize === null) return;
    const arrived = await tx.count(ClientFile, { owner, batchId, state: { $ne: 'receiving' } });
    if (arrived >= batchSize) await this.announce(tx, owner.id, batchId);
  }

  /** Covers a batch that gave no size, or that lost a file to a refusal, a cancellation or a dead battery. */
  async announceQuietBatches(): Promise<void> {
    const { db, clock } = this.platform;
    const quiet = await db.em().execute<{ owner_id: string; batch_id: string }[]>(
      `select distinct owner_id, batch_id from client_file waiting
       where state = 'received' and announced_at is null and not exists (
         select from client_file where (owner_id, batch_id) = (waiting.owner_id, waiting.batch_id) and touched_at > ?)`,
      [addMs(clock.now(), -QUIET_SPELL_MS)],
    );
    for (const batch of quiet) await db.transaction((tx) => this.announce(tx, batch.owner_id, batch.batch_id));
  }

  private async announce(tx: Transaction, ownerId: string, batchId: string): Promise<void> {
    const { appUrl, clock } = this.platform;
    const { notifier } = this.use;
    const owner = await lockClient(tx, ownerId);
    const batch = await tx.find(ClientFile, { owner, batchId }, { orderBy: { createdAt: 'asc' } });
    const untold = batch.filter((file) => file.state === 'received' && !file.announcedAt);
    for (const file of untold) file.announcedAt = clock.now();
    const files = untold.filter((file) => !file.fromFirm);
    const returned = untold.filter((file) => file.fromFirm && !file.staffOnly);
    if (returned.length > 0) {
      const mail = (reader: Account): Draft => returnedFilesMail(reader, owner, returned, appUrl);
      await notifier.notify(tx, { client: owner, to: 'client', mail, push: this.push });
    }
    if (files.length === 0) return;
    const expected = Math.max(batch.length, ...batch.map((file) => file.batchSize ?? 0));
    const missing = expected - batch.filter((file) => file.state !== 'receiving').length;
    const mail = (reader: Account): Draft => batchNoticeMail(reader, { owner, files, missing, appUrl });
    await notifier.notify(tx, { client: owner, to: 'staff', mail });
  }
}
