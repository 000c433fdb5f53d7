import { buffer } from 'node:stream/consumers';
import { LockMode } from '@mikro-orm/core';
import { HOUR_MS } from '#common/limits';
import { yearOf } from '#common/time';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import type { Queue } from '../../../platform/jobs';
import { LEASE_MS, RENEW_MS, whileRenewing } from '../../../platform/lease';
import type { Platform } from '../../../platform/platform';
import { lockClient } from '../../clients';
import { ClientFile } from '../files/file.entity';
import { type Findings, NOTHING_FOUND } from './protocol';
import { sealReading } from './reading';
import { runReader } from './run-reader';
import type { SlipFiler } from './slip-filer';
import type { TroubleService } from './trouble.service';
import type { WordIndex } from './word-index';

// The fault may have been the machine's, so a file that fails is tried again after each of these.
const RETRY_AFTER_MS = [HOUR_MS, 24 * HOUR_MS];

interface Collaborators {
  index: WordIndex;
  slipFiler: SlipFiler;
  troubles: TroubleService;
}

/** Reads every file that has not been read. The rows are the work list, so a job that is lost or repeated does no harm. */
export class ReadingService {
  private readonly queue: Queue<object>;
  private readonly due: string;

  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {
    const { jobs, config, scanner } = platform;
    this.queue = jobs.queue('file-read', config.readsDocuments ? () => this.readNext() : null);
    // One that the scanner could not see into may only want its password.
    const passed = scanner ? "scan_verdict in ('clean', 'unscannable')" : "scan_verdict is distinct from 'infected'";
    this.due = `client_file where state = 'received' and read_at is null and ${passed} and (read_after is null or read_after <= ?)`;
  }

  /** Call it in the transaction that gives the reader something to do. */
  async wake(tx: Transaction): Promise<void> {
    if (this.platform.config.readsDocuments) await this.queue.add(tx, {});
  }

  /** Picks up files from before, and those whose reading failed. */
  async resume(): Promise<void> {
    const { db, clock, config } = this.platform;
    if (!config.readsDocuments) return;
    await db.transaction(async (tx) => {
      if ((await tx.execute(`select from ${this.due} limit 1`, [clock.now()])).length > 0) await this.wake(tx);
    });
  }

  /** One file a job. Clients' files go first, and the newest first, so that no backlog keeps a sender waiting. */
  private async readNext(): Promise<void> {
    const { db, clock, log, jobs } = this.platform;
    // Shorter than the job's own, so that the job of a process that died finds its file free again.
    const lease = (): Date => addMs(clock.now(), LEASE_MS - RENEW_MS);
    const file = await db.transaction(async (tx) => {
      const [taken] = await tx.execute<{ id: string }[]>(
        `update client_file set read_after = ?, read_tries = read_tries + 1 where id = (
           select id from ${this.due} order by staff_only, received_at desc limit 1 for no key update skip locked) returning id`,
        [lease(), clock.now()],
      );
      return taken && tx.findOne(ClientFile, taken.id);
    });
    if (!file) return;
    const renew = (): Promise<unknown> => db.em().nativeUpdate(ClientFile, file.id, { readAfter: lease() });
    const findings = await whileRenewing(renew, this.read(file)).catch((err: unknown) => {
      if (!jobs.stopSignal.aborted) log.warn({ err, fileId: file.id }, 'reading failed');
      return null;
    });
    if (!findings && jobs.stopSignal.aborted) {
      return void (await db.em().nativeUpdate(ClientFile, file.id, { readAfter: null, readTries: file.readTries - 1 }));
    }
    await this.settle(file, findings);
    await this.resume();
  }

  private async read({ id, mediaType, readTries }: ClientFile): Promise<Findings> {
    const { blobs, clock, jobs } = this.platform;
    if (readTries > RETRY_AFTER_MS.length + 1)
      throw new Error('The server has stopped each time that it read this file.');
    const task = { bytes: await buffer(blobs.read(id)), mediaType: mediaType ?? '', thisYear: yearOf(clock.now()) };
    return (await runReader({ do: 'read', ...task }, { signal: jobs.stopSignal })).answer;
  }

  /** A file that was withdrawn meanwhile, or that another process has read, is left alone. */
  private async settle({ id, owner }: ClientFile, findings: Findings | null): Promise<void> {
    const { db, clock, keyring } = this.platform;
    const { slips: found, problem, partial, mixed, words } = findings ?? NOTHING_FOUND;
    const hashes = await this.use.index.hashesOf(words);
    const those = (sure: boolean): Findings['slips'] => found.filter((slip) => slip.sure === sure);
    const reading = { slips: those(true), guesses: those(false), partial, ...(!findings && { failed: true as const }) };
    await db.transaction(async (tx) => {
      if (!(await tx.count(ClientFile, id))) return;
      await lockClient(tx, owner.id);
      const unread = { id, state: 'received' as const, readAt: null };
      const file = await tx.findOne(ClientFile, unread, { lockMode: LockMode.PESSIMISTIC_WRITE });
      if (!file) return;
      await tx.populate(file, ['owner']);
      const wait = findings ? undefined : RETRY_AFTER_MS[file.readTries - 1];
      const when = wait ? { readAfter: addMs(clock.now(), wait) } : { readAfter: null, readAt: clock.now() };
      tx.assign(file, { reading: sealReading(keyring, file, reading), words: hashes, problem, ...when });
      await this.use.slipFiler.file(tx, file, reading.slips, mixed || reading.guesses.length > 0);
      await this.use.troubles.noteRead(tx, file);
    });
  }
}
