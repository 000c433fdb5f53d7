import { SECOND_MS } from '#common/limits';
import type { NewSessionFragment, ViewerFragment } from '../../gql/graphql';
import { removeAllDrafts } from '../drafts/draft-store';
import { deviceStore } from '../idb/device-store';
import { askForBackgroundSync } from '../outbox/background-sync';
import { decryptOutbox, encryptOutbox, removeSettled } from '../outbox/signed-out';
import { createStore } from '../store';
import {
  currentCredentials,
  finishSignOut,
  forgetCredentials,
  type Credentials,
  obtainCredentials,
  recordSignOut,
} from './credentials';

const TICK_MS = 30 * SECOND_MS;

export type Session =
  | { status: 'loading' }
  /** `ended` is true when the server ended it, and the person did not. */
  | { status: 'signed-out'; ended: boolean }
  | { status: 'signed-in'; viewer: ViewerFragment };

/** Only the server's refusal, or the person's own choice, signs anyone out. Being offline never does. */
export const session = createStore<Session>({ status: 'loading' });

let otherTabs: BroadcastChannel | undefined;

let opened: { token: string; done: Promise<void> } | undefined;

async function adoptViewer({ token, viewer, deviceKey }: Omit<Credentials, 'expiresAt'>): Promise<void> {
  // Before any screen opens, so that each finds its draft.
  if (opened?.token !== token) opened = { token, done: decryptOutbox(viewer.id, deviceKey) };
  await opened.done;
  // They signed out meanwhile.
  if (opened?.token !== token) return;
  const now = session.get();
  if (now.status === 'signed-in' && JSON.stringify(now.viewer) === JSON.stringify(viewer)) return;
  session.set({ status: 'signed-in', viewer });
  if ((await deviceStore.get('replies'))?.ownerId !== viewer.id || viewer.isAdmin) await deviceStore.delete('replies');
  await deviceStore.set('viewer', viewer);
}

function clearDevice(): Promise<unknown> {
  opened = undefined;
  return Promise.all([deviceStore.delete('replies'), deviceStore.delete('viewer'), encryptOutbox()]);
}

/** The current credentials, with the session brought into line with them. It throws when the server cannot be asked. */
export async function checkSession(): Promise<Credentials | null> {
  const credentials = await currentCredentials();
  const { status } = session.get();
  if (credentials) await adoptViewer(credentials);
  else if (status !== 'signed-out') {
    session.set({ status: 'signed-out', ended: status === 'signed-in' });
    await clearDevice();
  }
  return credentials;
}

/** Opens from what the device remembers, and asks the server after. */
export async function restoreSession(): Promise<void> {
  const [signingOut, remembered] = await Promise.all([deviceStore.get('pendingSignOut'), deviceStore.get('viewer')]);
  const viewer = signingOut ? undefined : remembered;
  if (viewer) session.set({ status: 'signed-in', viewer });
  // In case the app was closed partway through signing out.
  else void encryptOutbox();
  // With nobody remembered there may still be a cookie: installing on iOS copies that and nothing else.
  await checkSession().catch(() => viewer ?? session.set({ status: 'signed-out', ended: false }));
}

export function startSession(): void {
  otherTabs = new BroadcastChannel('session');
  otherTabs.addEventListener('message', ({ data }) => {
    forgetCredentials();
    opened = undefined;
    if (data !== 'signed-out') return void restoreSession();
    session.set({ status: 'signed-out', ended: false });
    void encryptOutbox().then(removeAllDrafts);
  });
  addEventListener('online', () => void checkSession().catch(() => undefined));
  setInterval(() => {
    void (session.get().status === 'signed-in' ? checkSession().catch(() => undefined) : finishSignOut());
  }, TICK_MS);
  void restoreSession();
}

/** Runs a mutation that may sign someone in, and returns its payload. */
export async function beginSession<Payload extends NewSessionFragment>(ask: () => Promise<Payload>): Promise<Payload> {
  const payload = await obtainCredentials(ask);
  if (payload.accessToken && payload.viewer) {
    await adoptViewer({ token: payload.accessToken, viewer: payload.viewer, deviceKey: payload.deviceKey });
    otherTabs?.postMessage('signed-in');
  }
  return payload;
}

/** Takes effect on this device at once, and on the server as soon as that can be reached. */
export async function signOut(): Promise<void> {
  const before = session.get();
  opened = undefined;
  session.set({ status: 'loading' });
  await recordSignOut();
  // Asked for first, since the app may be closed while a weak signal holds up the call below.
  await askForBackgroundSync();
  if (before.status === 'signed-in') await removeSettled(before.viewer.id).catch(() => undefined);
  await clearDevice();
  // Staff's, and any that could not be encrypted.
  removeAllDrafts();
  session.set({ status: 'signed-out', ended: false });
  otherTabs?.postMessage('signed-out');
  await finishSignOut();
}

/** After the person's own details have changed on the server. */
export async function reloadViewer(): Promise<void> {
  forgetCredentials();
  await checkSession().catch(() => undefined);
}
