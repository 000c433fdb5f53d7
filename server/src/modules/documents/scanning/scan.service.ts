import { MINUTE_MS } from '#common/limits';
import type { Viewer } from '../../../graphql/context';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import type { Queue } from '../../../platform/jobs';
import type { Platform } from '../../../platform/platform';
import { type Scanner, ScannerAwayError } from '../../../platform/scanner/scanner';
import { scope } from '../../clients';
import { ClientFile } from '../files/file.entity';
import type { QuarantineService } from './quarantine.service';
import type { ScanStatus } from './scan.types';

// How long a file is left to the process that took it, and how long one whose scan failed waits for another try.
const TURN_MS = 5 * MINUTE_MS;

const WAITING = "state = 'received' and scan_verdict is null";

// Newest first, so that today's uploads do not wait behind years of files from before scanning was turned on.
const TAKE_NEXT = `
  update client_file set scan_after = ? where id = (
    select id from client_file where ${WAITING} and (scan_after is null or scan_after <= ?)
    order by scan_after nulls first, received_at desc limit 1 for no key update skip locked)
  returning id`;

/** Scans every file that has no verdict. The rows are the work list, so a job that is lost or repeated does no harm. */
export class ScanService {
  private readonly queue: Queue<object>;
  private limitsChecked = false;

  constructor(
    private readonly platform: Platform,
    private readonly quarantine: QuarantineService,
  ) {
    const { scanner, jobs } = platform;
    this.queue = jobs.queue('file-scan', scanner && (() => this.scanNext(scanner)));
  }

  /** Call it in the transaction that gives the scanner something to do. */
  async wake(tx: Transaction): Promise<void> {
    if (this.platform.scanner) await this.queue.add(tx, {});
  }

  /** Picks up files from before scanning was turned on, and those whose scan failed. */
  async resume(): Promise<void> {
    if (!this.platform.scanner) return;
    await this.platform.db.transaction(async (tx) => {
      if ((await tx.execute(`select from client_file where ${WAITING} limit 1`)).length > 0) await this.wake(tx);
    });
  }

  async status(viewer: Viewer): Promise<ScanStatus> {
    const { db, clock, scanner } = this.platform;
    if (!scanner) return { enabled: false, overdue: 0 };
    const late = { state: 'received', scanVerdict: null, receivedAt: { $lt: addMs(clock.now(), -TURN_MS) } } as const;
    return { enabled: true, overdue: await db.em().count(ClientFile, { ...late, ...scope(viewer).sees('owner') }) };
  }

  /** One file a job, so that a long backlog holds up neither a shutdown nor the queue's own time limit. */
  private async scanNext(scanner: Scanner): Promise<void> {
    const { db, clock, log } = this.platform;
    const file = await db.transaction(async (tx) => {
      const [taken] = await tx.execute<{ id: string }[]>(TAKE_NEXT, [addMs(clock.now(), TURN_MS), clock.now()]);
      return taken && tx.findOne(ClientFile, taken.id);
    });
    if (!file) return;
    try {
      await this.checkLimits(scanner);
      await this.quarantine.settle(file, await scanner.scan(this.platform.blobs.read(file.id)));
    } catch (err) {
      if (err instanceof ScannerAwayError) {
        await db.em().nativeUpdate(ClientFile, file.id, { scanAfter: null });
        throw err;
      }
      // The fault may be this file's own, so the others go first.
      log.warn({ err, fileId: file.id }, 'scan failed');
    }
    await this.resume();
  }

  private async checkLimits(scanner: Scanner): Promise<void> {
    if (this.limitsChecked) return;
    if (!(await scanner.flagsWhatItSkips())) {
      this.platform.log.error('clamd calls a file clean when it is past its limits: set AlertExceedsMax to yes');
    }
    this.limitsChecked = true;
  }
}
