import { useSyncExternalStore } from 'react';
import { adoptSettings, firm } from '#common/firm/current';
import type { FirmSettings } from '#common/firm/settings';
import { type PublicSettings, REVISION_HEADER } from '#common/public-settings';
import { carriedByPage, wearBrand } from './brand';
import { createStore } from './store';

const STORAGE_KEY = 'public-settings';

/** What prerendered pages show, so trial-only parts appear after load. */
const PRODUCTION_DEFAULTS: PublicSettings = {
  mode: 'production',
  features: { chat: true, calculator: true, fileUpload: true },
  schedulerUrl: null,
  recaptchaSiteKey: null,
};

const settings = createStore<PublicSettings & { firm?: FirmSettings }>(PRODUCTION_DEFAULTS);
let isStarted = false;
let isFollowing = false;
let asking: Promise<void> | undefined;

async function ask(): Promise<void> {
  try {
    const response = await fetch(isFollowing ? '/settings.json?firm' : '/settings.json');
    if (!response.ok) return;
    settings.set({ ...PRODUCTION_DEFAULTS, firm: settings.get().firm, ...(await response.json()) });
    localStorage.setItem(STORAGE_KEY, JSON.stringify(settings.get()));
  } catch {
    // Offline: the last settings kept on this device stand.
  } finally {
    asking = undefined;
  }
}

/** The server's public settings are asked for once a page load, and kept for offline use. */
function start(): void {
  if (isStarted) return;
  isStarted = true;
  try {
    settings.set({ ...PRODUCTION_DEFAULTS, ...JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}') });
  } catch {
    // Storage is blocked: the server's answer still serves this visit.
  }
  asking = ask();
}

function subscribe(listener: () => void): () => void {
  start();
  return settings.subscribe(listener);
}

export function useSettings(): PublicSettings {
  return useSyncExternalStore(subscribe, settings.get, () => PRODUCTION_DEFAULTS);
}

function adopt(next?: FirmSettings): void {
  if (!next) return;
  // A copy that an earlier release kept may lack a setting.
  adoptSettings({ ...firm, ...next });
  wearBrand(firm);
}

/** For the portal, whose page may have been on the device since before the settings last changed. */
export function followFirm(): void {
  isFollowing = true;
  start();
  const [kept, carried] = [settings.get().firm, carriedByPage()?.firm];
  adopt(kept && kept.revision > (carried?.revision ?? -1) ? kept : carried);
  settings.subscribe(() => adopt(settings.get().firm));
}

/** Every reply says how many saves there have been, so an open portal hears of the next within one refresh. */
export function noticeRevision({ headers }: Response): void {
  const revision = headers.get(REVISION_HEADER);
  if (revision && Number(revision) !== firm.revision) asking ??= ask();
}
