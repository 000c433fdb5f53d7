import { exclusively } from '../locks';
import { uuid } from '../uuid';

let pageLock: Promise<string> | undefined;
const underWay = new Set<Promise<unknown>>();

/** A lock that is released only when this page or worker ends, which is how others can tell that a save was cut short. */
export function holdPageLock(): Promise<string> {
  const name = `saver-${uuid()}`;
  return (pageLock ??= new Promise((held) => void exclusively(name, () => new Promise(() => held(name)))));
}

/** Makes signing out wait for this work. */
export function whileSaving<Result>(work: Promise<Result>): Promise<Result> {
  underWay.add(work);
  return work.finally(() => underWay.delete(work));
}

export const savesFinished = (): Promise<unknown> => Promise.allSettled(underWay);
