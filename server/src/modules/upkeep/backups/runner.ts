import { LockMode } from '@mikro-orm/core';
import { DAY_MS, HOUR_MS } from '#common/limits';
import { plural } from '#common/text';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import { errorMessage, StartupError } from '../../../platform/errors';
import type { Queue } from '../../../platform/jobs';
import { retryThroughOutage } from '../../../platform/lease';
import type { Platform } from '../../../platform/platform';
import type { AccountService } from '../../identity';
import type { MailService } from '../../mail';
import { BackupRun, BackupSeriesRow, RunKind, RunState, UNFINISHED } from './backup.entity';
import { failureMail } from './failure.email';
import { lastGood, lastRun } from './history';
import { inBackupTurn } from './turn';

const MOST_ATTEMPTS = 3;
// Each is a little short, so that what falls due at the same hour does not slip by a night.
const CHECK_EVERY_MS = 7 * DAY_MS - 12 * HOUR_MS;
const TELL_EVERY_MS = DAY_MS - HOUR_MS / 2;

type Outcome = Pick<BackupRun, 'state'> &
  Partial<Pick<BackupRun, 'backupName' | 'files' | 'addedBytes' | 'detail'> & Pick<BackupSeriesRow, 'kept'>>;

export const seriesRow = (em: Transaction, lockMode?: LockMode): Promise<BackupSeriesRow> =>
  em.findOneOrFail(BackupSeriesRow, { installation: { $ne: null } }, { lockMode });

/** Carries out waiting backups and checks, one at a time among all processes. */
export class BackupRunner {
  private readonly queue: Queue<object>;

  constructor(
    private readonly platform: Platform,
    private readonly use: { accounts: AccountService; mail: MailService },
  ) {
    this.queue = platform.jobs.queue('backup', () => this.work());
  }

  /** Returns false if one of that kind is already waiting or running. */
  async add(tx: Transaction, kind: RunKind, byHand: boolean): Promise<boolean> {
    await seriesRow(tx, LockMode.PESSIMISTIC_WRITE);
    if (await tx.count(BackupRun, { kind, state: UNFINISHED })) return false;
    const createdAt = this.platform.clock.now();
    tx.create(BackupRun, { kind, state: RunState.WAITING, byHand, attempts: 0, ownersTold: false, createdAt });
    await this.queue.add(tx, {});
    return true;
  }

  private async work(): Promise<void> {
    const { db, jobs } = this.platform;
    const next = (): Promise<BackupRun | null> =>
      db.em().findOne(BackupRun, { state: UNFINISHED }, { orderBy: { createdAt: 'asc' } });
    if (!(await next())) return;
    await inBackupTurn(db, async (requireTurn) => {
      // With the turn held, one that says it is running belongs to a process that died.
      for (let run = await next(); run && !jobs.stopSignal.aborted; run = await next())
        await this.run(run, requireTurn);
    });
    if (await next()) await db.transaction((tx) => this.queue.add(tx, {}, { delaySeconds: 5 }));
  }

  private async run(run: BackupRun, requireTurn: () => Promise<void>): Promise<void> {
    const { db, jobs, log, backups } = this.platform;
    const { id, kind, attempts } = run;
    await requireTurn();
    await db
      .em()
      .nativeUpdate(BackupRun, id, { state: RunState.RUNNING, attempts: attempts + 1, place: backups.place });
    let outcome: Outcome;
    try {
      if (attempts >= MOST_ATTEMPTS) {
        throw new StartupError(
          `The server stopped in the middle of it ${MOST_ATTEMPTS} times. It may be short of memory.`,
        );
      }
      outcome = await (kind === RunKind.BACKUP ? this.backUp(run, requireTurn) : this.check());
    } catch (err) {
      if (jobs.stopSignal.aborted) {
        return void (await db.em().nativeUpdate(BackupRun, id, { state: RunState.WAITING, attempts }));
      }
      // Without the turn, the run is another process's to finish.
      await requireTurn();
      log.warn({ err, kind }, 'backup failed');
      outcome = { state: RunState.FAILED, detail: errorMessage(err) };
    }
    await retryThroughOutage(() => db.transaction((tx) => this.finish(tx, id, outcome)));
  }

  private async backUp({ byHand }: BackupRun, requireTurn: () => Promise<void>): Promise<Outcome> {
    const { db, backups, clock, jobs } = this.platform;
    const { installation, place } = await seriesRow(db.em());
    const { name, files, addedBytes, lost, kept, untidy } = await backups.take({
      installation,
      now: clock.now(),
      expectsEarlier: !byHand && place === backups.place,
      mend: (await lastRun(db.em(), RunKind.CHECK))?.state === RunState.FAILED,
      spare: (await lastGood(db.em(), RunKind.CHECK, backups.place))?.backupName ?? undefined,
      signal: jobs.stopSignal,
      requireTurn,
    });
    const notes = [
      lost > 0 &&
        `Storage had already lost or damaged ${plural(lost, 'part')} of your documents. Run quarter-section verify to see which.`,
      untidy && `Older backups could not be cleared away. ${untidy}`,
    ];
    const state = lost > 0 ? RunState.INCOMPLETE : RunState.GOOD;
    return { state, backupName: name, files, addedBytes, kept, detail: notes.filter(Boolean).join(' ') || null };
  }

  private async check(): Promise<Outcome> {
    const { db, backups, jobs } = this.platform;
    const { name, files, faults } = await backups.check((await seriesRow(db.em())).installation, jobs.stopSignal);
    if (faults.length === 0) return { state: RunState.GOOD, backupName: name, files };
    const detail = `${plural(faults.length, 'file')} did not come back whole. The next backup copies again whatever storage still has. ${faults[0]}`;
    return { state: RunState.FAILED, backupName: name, files, detail };
  }

  private async finish(tx: Transaction, id: string, { kept, ...outcome }: Outcome): Promise<void> {
    const { clock, backups, appUrl } = this.platform;
    const now = clock.now();
    const series = await seriesRow(tx, LockMode.PESSIMISTIC_WRITE);
    const run = await tx.findOne(BackupRun, { id, state: UNFINISHED });
    if (!run) return;
    Object.assign(run, outcome, { finishedAt: now });
    if (kept) {
      Object.assign(series, { kept, place: backups.place });
      const last = await lastRun(tx, RunKind.CHECK, { place: backups.place });
      const isFresh = last?.state === RunState.GOOD && +now - +last.createdAt < CHECK_EVERY_MS;
      if (!isFresh) await this.add(tx, RunKind.CHECK, false);
    }
    if (run.state === RunState.GOOD) return;
    const good = await lastGood(tx, run.kind, backups.place);
    const since = new Date(Math.max(+addMs(now, -TELL_EVERY_MS), +(good?.finishedAt ?? 0)));
    if (await tx.count(BackupRun, { kind: run.kind, ownersTold: true, finishedAt: { $gt: since } })) return;
    run.ownersTold = true;
    for (const owner of await this.use.accounts.owners(tx)) {
      await this.use.mail.queue(tx, failureMail(owner, run, good, appUrl));
    }
  }
}
