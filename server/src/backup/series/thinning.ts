import { DAY_MS } from '#common/limits';
import { dayOf } from '#common/time';
import type { BackupOrder, KeptBackup } from '../../platform/backups';
import { indexKey, listBackups, objectKey, partKey, readIndex, readList } from './layout';
import type { Target } from './target';

const [LATEST, DAYS, WEEKS] = [3, 7, 4];
const TURN_EVERY = 100;

// Day 0 was a Thursday, so this ends each week on a Sunday.
const weekOf = (instant: string): string => String(Math.floor((Date.parse(dayOf(instant)) / DAY_MS + 3) / 7));

/**
 * The latest few, and the last of each recent day, week and month. Only periods that have a backup are counted, so a
 * server that was off for a year, or a clock that is wrong, throws nothing away. `backups` is newest first.
 */
export function worthKeeping(backups: KeptBackup[], months: number): KeptBackup[] {
  const lastOfEach = (count: number, periodOf: (instant: string) => string): KeptBackup[] => {
    const periods = backups.map(({ createdAt }) => periodOf(createdAt));
    return backups.filter((_, at) => periods[at] !== periods[at - 1]).slice(0, count);
  };
  const wanted = new Set([
    ...backups.slice(0, LATEST),
    ...lastOfEach(DAYS, dayOf),
    ...lastOfEach(WEEKS, weekOf),
    ...lastOfEach(months, (instant) => dayOf(instant).slice(0, 7)),
  ]);
  return backups.filter((backup) => wanted.has(backup));
}

/** Throws if any of them cannot be read, since what that one needs is then unknown. */
async function keysNeededBy(target: Target, backups: KeptBackup[]): Promise<Set<string>> {
  const needed = new Set<string>();
  for (const { name } of backups) {
    needed.add(indexKey(name));
    const { records, lists } = await readIndex(target, name);
    for (const list of lists.filter((each) => !needed.has(partKey(each)))) {
      for (const path of await readList(target, list)) needed.add(objectKey(path));
    }
    for (const part of [...records, ...lists]) needed.add(partKey(part));
  }
  return needed;
}

// Anything else in the folder is somebody's own.
const OURS = /^(?:(?:parts|objects)\/[0-9a-f]{2}\/[0-9a-f][\w.-]+|index\/[\w-]+\.json\.[0-9a-f]{8}\.partial)$/;

/** Indexes go first, so an interruption leaves only parts that nothing needs, which the next thinning removes. */
export async function thin(target: Target, months: number, order: BackupOrder): Promise<void> {
  const all = await listBackups(target);
  const wanted = worthKeeping(all, months);
  const kept = all.filter((backup) => wanted.includes(backup) || backup.name === order.spare);
  await order.requireTurn();
  for (const backup of all) if (!kept.includes(backup)) await target.remove(indexKey(backup.name));

  const needed = await keysNeededBy(target, kept);
  const present = (await Promise.all(['index', 'parts', 'objects'].map((folder) => target.list(folder)))).flat();
  for (const [count, key] of present.filter((each) => OURS.test(each) && !needed.has(each)).entries()) {
    order.signal.throwIfAborted();
    if (count % TURN_EVERY === 0) await order.requireTurn();
    await target.remove(key);
  }
}
