import { SECOND_MS } from '#common/limits';
import type { NewSessionFragment, ViewerFragment } from '../../gql/graphql';
import { deviceStore } from '../idb/device-store';
import { registerSync } from '../pwa/register-sync';
import { createStore } from '../store';
import {
  currentCredentials,
  finishSignOut,
  forgetCredentials,
  type Credentials,
  obtainCredentials,
  recordSignOut,
  SIGN_OUT_SYNC_TAG,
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

async function adoptViewer(viewer: ViewerFragment): Promise<void> {
  const now = session.get();
  if (now.status === 'signed-in' && JSON.stringify(now.viewer) === JSON.stringify(viewer)) return;
  session.set({ status: 'signed-in', viewer });
  if ((await deviceStore.get('replies'))?.ownerId !== viewer.id || viewer.isAdmin) await deviceStore.delete('replies');
  await deviceStore.set('viewer', viewer);
}

const clearDevice = (): Promise<unknown> => Promise.all([deviceStore.delete('replies'), deviceStore.delete('viewer')]);

/** The current credentials, with the session brought into line with them. It throws when the server cannot be asked. */
export async function checkSession(): Promise<Credentials | null> {
  const credentials = await currentCredentials();
  const { status } = session.get();
  if (credentials) await adoptViewer(credentials.viewer);
  else if (status !== 'signed-out') {
    session.set({ status: 'signed-out', ended: status === 'signed-in' });
    await clearDevice();
  }
  return credentials;
}

async function restore(): Promise<void> {
  const viewer = (await deviceStore.get('pendingSignOut')) ? undefined : await deviceStore.get('viewer');
  if (viewer) session.set({ status: 'signed-in', viewer });
  // With nobody remembered there may still be a cookie: installing on iOS copies that and nothing else.
  await checkSession().catch(() => viewer ?? session.set({ status: 'signed-out', ended: false }));
}

export function startSession(): void {
  otherTabs = new BroadcastChannel('session');
  otherTabs.addEventListener('message', ({ data }) => {
    forgetCredentials();
    if (data === 'signed-out') session.set({ status: 'signed-out', ended: false });
    else void restore();
  });
  addEventListener('online', () => void checkSession().catch(() => undefined));
  setInterval(() => {
    void (session.get().status === 'signed-in' ? checkSession().catch(() => undefined) : finishSignOut());
  }, TICK_MS);
  void restore();
}

/** Runs a mutation that may sign someone in, and returns its payload. */
export async function beginSession<Payload extends NewSessionFragment>(ask: () => Promise<Payload>): Promise<Payload> {
  const payload = await obtainCredentials(ask);
  if (payload.accessToken && payload.viewer) {
    await adoptViewer(payload.viewer);
    otherTabs?.postMessage('signed-in');
  }
  return payload;
}

/** Takes effect on this device at once, and on the server as soon as that can be reached. */
export async function signOut(): Promise<void> {
  await recordSignOut();
  // Asked for first, since the app may be closed while a weak signal holds up the call below.
  await registerSync(await navigator.serviceWorker?.getRegistration().catch(() => undefined), SIGN_OUT_SYNC_TAG);
  await clearDevice();
  session.set({ status: 'signed-out', ended: false });
  otherTabs?.postMessage('signed-out');
  await finishSignOut();
}

/** After the person's own details have changed on the server. */
export async function reloadViewer(): Promise<void> {
  forgetCredentials();
  await checkSession().catch(() => undefined);
}
