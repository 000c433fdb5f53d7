import { type ComponentType, createElement, type ReactNode, useEffect, useState, useSyncExternalStore } from 'react';
import { recoverMissingCode } from '../../lib/pwa/updates';
import { createStore } from '../../lib/store';
import { Loading } from './loaded';
import { NotShown } from './not-shown';

export type OnDemand<Props> = ComponentType<Props> & { load: () => Promise<void> };

/**
 * A component whose code is fetched when it is first drawn, or by `load`. React's `lazy` would show its fallback for
 * 300 ms, even for code that is already here.
 */
export function onDemand<Props extends object = object>(
  fetchCode: () => Promise<ComponentType<Props>>,
  meanwhile: ReactNode = <Loading />,
): OnDemand<Props> {
  const code = createStore<ComponentType<Props> | undefined>(undefined);
  const load = async (): Promise<void> => code.set(await fetchCode());

  function Part(props: Props): ReactNode {
    const loaded = useSyncExternalStore(code.subscribe, code.get);
    const [failed, setFailed] = useState(false);
    useEffect(() => {
      if (!code.get()) load().catch(() => recoverMissingCode().then(() => setFailed(true)));
    }, []);
    if (loaded) return createElement(loaded, props);
    return failed ? <NotShown /> : meanwhile;
  }
  return Object.assign(Part, { load });
}

/** Asking for the rest holds a phone's main thread, which the first frame's own follow-up work should have first. */
const AFTER_PAINT_MS = 50;

const owed: (() => Promise<void>)[] = [];

/** As `onDemand`, for a client's part that the first screen can do without. `loadTheRest` fetches it unasked. */
export const later: typeof onDemand = (fetchCode, meanwhile) => {
  const part = onDemand(fetchCode, meanwhile);
  owed.push(part.load);
  return part;
};

/** An open page then needs neither the signal nor the worker's cache, which an update in another tab replaces. */
export async function loadTheRest(): Promise<void> {
  while (owed.length > 0) await Promise.allSettled(owed.splice(0).map((load) => load()));
}

/** For a first screen, which is painted before the rest is asked for. */
export function useLoadTheRest(): void {
  useEffect(() => {
    const start = (): void => void setTimeout(loadTheRest, AFTER_PAINT_MS);
    // A background tab is never painted.
    if (document.hidden) start();
    else requestAnimationFrame(start);
  }, []);
}
