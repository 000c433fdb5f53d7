import { LockMode } from '@mikro-orm/core';
import { DAY_MS, HOUR_MS } from '#common/limits';
import { dayOf, hourOf } from '#common/time';
import type { Viewer } from '../../../graphql/context';
import { addMs } from '../../../platform/clock';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import { BackupRun, MADE, RunKind, RunState, UNFINISHED } from './backup.entity';
import type { BackupStatus } from './backup.types';
import { lastGood, lastRun } from './history';
import { type BackupRunner, seriesRow } from './runner';

const RUNS_SHOWN = 12;
const RETRY_MS = HOUR_MS;
// A night that is missed by a few hours is caught up, and is no cause for alarm.
const LATE_MS = 36 * HOUR_MS;

export class BackupService {
  constructor(
    private readonly platform: Platform,
    private readonly runner: BackupRunner,
    private readonly audit: AuditService,
  ) {}

  async status(): Promise<BackupStatus> {
    const { db, backups, config, keyring, clock } = this.platform;
    const { place } = backups;
    const em = db.em();
    // First, so that a run which ends between these reads is still shown as under way, and the screen asks again.
    const runs = await em.find(
      BackupRun,
      {},
      { orderBy: { createdAt: 'desc' }, limit: RUNS_SHOWN, disableIdentityMap: true },
    );
    const underWay = runs.filter(({ state }) => UNFINISHED.includes(state));
    const series = await seriesRow(em);
    const good = await lastGood(em, RunKind.BACKUP, place);
    const latest = [await lastRun(em, RunKind.BACKUP), await lastRun(em, RunKind.CHECK)];
    return {
      place,
      nightlyHour: config.backups.nightly ? config.backups.hour : null,
      months: config.backups.months,
      sharesDisk: await backups.sharesDisk(),
      includesKey: !config.secrets.masterKey,
      keyId: keyring.currentId,
      lastGood: good,
      lastVerified: await lastGood(em, RunKind.CHECK, place),
      isLate: config.backups.nightly && good !== null && +clock.now() - +good.createdAt > LATE_MS,
      failure: latest.find((run) => run && run.state !== RunState.GOOD) ?? null,
      underWay,
      runs,
      kept:
        series.place === place
          ? series.kept.map(({ name, createdAt }) => ({ name, createdAt: new Date(createdAt) }))
          : [],
    };
  }

  /** Returns false if one was already under way. */
  start(viewer: Viewer, kind: RunKind): Promise<boolean> {
    const { db, backups } = this.platform;
    return db.transaction(async (tx) => {
      if (kind === RunKind.CHECK && !(await lastRun(tx, RunKind.BACKUP, { state: MADE, place: backups.place }))) {
        throw new Refusal({ code: 'NO_BACKUP', message: 'There is no backup to verify yet. Back up first.' });
      }
      const isNew = await this.runner.add(tx, kind, true);
      if (isNew) this.audit.record(tx, kind === RunKind.BACKUP ? 'BACKUP_STARTED' : 'BACKUP_CHECK_STARTED', viewer, {});
      return isNew;
    });
  }

  /** One is due once the hour has passed with none made since, so a server that was off at night catches up. */
  async startIfDue(): Promise<void> {
    const { db, config, clock, backups } = this.platform;
    const { nightly, hour } = config.backups;
    if (!nightly) return;
    const now = clock.now();
    const nightOf = (instant: Date): string => dayOf(hourOf(instant) < hour ? addMs(instant, -DAY_MS) : instant);
    await db.transaction(async (tx) => {
      await seriesRow(tx, LockMode.PESSIMISTIC_WRITE);
      const made = await lastRun(tx, RunKind.BACKUP, { state: MADE, place: backups.place });
      if (made && nightOf(made.createdAt) === nightOf(now)) return;
      const last = await lastRun(tx, RunKind.BACKUP, { place: backups.place });
      if (last?.state === RunState.FAILED && +now - +(last.finishedAt ?? 0) < RETRY_MS) return;
      await this.runner.add(tx, RunKind.BACKUP, false);
    });
  }
}
