import { useSyncExternalStore } from 'react';
import { createStore } from '../../lib/store';

const KEY = 'portal-hand-over';

interface HandOver {
  token: string;
}

function stored(): HandOver | null {
  try {
    return JSON.parse(sessionStorage.getItem(KEY) ?? 'null');
  } catch {
    return null;
  }
}

const handOver = createStore(stored());

/** While it is set, this tab shows one signer's document and nothing else, even after a reload. */
export function setHandOver(next: HandOver | null): void {
  handOver.set(next);
  try {
    if (next) sessionStorage.setItem(KEY, JSON.stringify(next));
    else sessionStorage.removeItem(KEY);
  } catch {
    // A reload then ends it, at the sign-in page.
  }
}

export const useHandOver = (): HandOver | null => useSyncExternalStore(handOver.subscribe, handOver.get);
