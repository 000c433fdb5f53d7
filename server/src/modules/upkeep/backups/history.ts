import type { EntityManager, FilterQuery } from '@mikro-orm/postgresql';
import { BackupRun, type RunKind, RunState, UNFINISHED } from './backup.entity';

/** The last that finished, of those that match. */
export const lastRun = (
  em: EntityManager,
  kind: RunKind,
  where: FilterQuery<BackupRun> = {},
): Promise<BackupRun | null> =>
  em.findOne(BackupRun, { $and: [{ kind, state: { $nin: UNFINISHED } }, where] }, { orderBy: { finishedAt: 'desc' } });

export const lastGood = (em: EntityManager, kind: RunKind, place: string): Promise<BackupRun | null> =>
  lastRun(em, kind, { state: RunState.GOOD, place });
