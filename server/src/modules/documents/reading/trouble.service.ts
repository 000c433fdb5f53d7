import { DAY_MS } from '#common/limits';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { type Client, lockClient } from '../../clients';
import type { Notifier, PushKind } from '../../notify';
import { ClientFile, TROUBLED } from '../files/file.entity';
import { visibleTo } from '../files/file.service';
import { troubleClientMail, troubleStaffMail } from './trouble.email';

// What is found in an older file, as the backlog is read, shows in the portal and is not mailed.
const NEWS_MS = 7 * DAY_MS;

/** Tells a client of files that cannot be opened or seem wrong, and staff of the first kind: one mail for a batch. */
export class TroubleService {
  private readonly push: PushKind;

  constructor(
    private readonly platform: Platform,
    private readonly notifier: Notifier,
  ) {
    this.push = notifier.pushKind({
      name: 'troubled-file',
      to: 'client',
      body: 'Please check a file that you sent.',
      query: 'tab=files',
      waiting: (person) => platform.db.em().count(ClientFile, { $and: [visibleTo(person), TROUBLED] }),
      uncounted: true,
    });
  }

  /** Runs in the transaction that records a reading, under the owner's lock. */
  async noteRead(tx: Transaction, file: ClientFile): Promise<void> {
    const isNews = +this.platform.clock.now() - Number(file.receivedAt) < NEWS_MS;
    file.troubleUntold = isNews && Boolean(file.problem ?? file.doubt);
    await tx.flush();
    const { owner, batchId } = file;
    if (!(await tx.count(ClientFile, { owner, batchId, state: 'received', reading: null }))) await this.tell(tx, owner);
  }

  /** Covers a batch whose last file was withdrawn or held before it was read. */
  async tellRest(): Promise<void> {
    const { db } = this.platform;
    const owners = await db
      .em()
      .execute<{ id: string }[]>('select distinct owner_id as id from client_file where trouble_untold');
    for (const { id } of owners) await db.transaction(async (tx) => this.tell(tx, await lockClient(tx, id)));
  }

  private async tell(tx: Transaction, client: Client): Promise<void> {
    const { appUrl } = this.platform;
    const untold = { owner: client, troubleUntold: true };
    const files = await tx.find(ClientFile, { ...untold, ...TROUBLED }, { orderBy: { receivedAt: 'asc' } });
    await tx.nativeUpdate(ClientFile, untold, { troubleUntold: false });
    if (files.length === 0) return;
    await this.notifier.notify(tx, {
      client,
      to: 'client',
      push: this.push,
      mail: (to) => troubleClientMail(to, client, files, appUrl),
    });
    const closed = files.filter(({ problem }) => problem);
    if (closed.length === 0) return;
    await this.notifier.notify(tx, { client, to: 'staff', mail: (to) => troubleStaffMail(to, client, closed, appUrl) });
  }
}
