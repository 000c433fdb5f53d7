// The access token, held in memory. The page and the service worker each run a copy of this module.
import { SECOND_MS } from '#common/limits';
import {
  SessionDeleteDocument,
  type NewSessionFragment,
  SessionRefreshDocument,
  type ViewerFragment,
} from '../../gql/graphql';
import { deviceStore } from '../idb/device-store';
import { exclusively } from '../locks';
import { post } from '../post';

const REFRESH_UNDER_MS = 90 * SECOND_MS;
// Whatever reads or changes the session cookie takes turns, or a late sign-out would end the next person's session.
const COOKIE_LOCK = 'session-cookie';

export interface Credentials {
  token: string;
  expiresAt: number;
  viewer: ViewerFragment;
  deviceKey: string | null;
}

let held: Credentials | null = null;
let refreshing: Promise<Credentials | null> | null = null;
// Also kept in memory, for a device that cannot store the entry.
let signingOut = false;

function hold({ accessToken, expiresInSeconds, viewer, deviceKey }: NewSessionFragment): Credentials | null {
  const expiresAt = Date.now() + (expiresInSeconds ?? 0) * SECOND_MS;
  held = accessToken && viewer ? { token: accessToken, expiresAt, viewer, deviceKey } : null;
  return held;
}

const owesSignOut = async (): Promise<boolean> => signingOut || Boolean(await deviceStore.get('pendingSignOut'));

async function settleSignOut(): Promise<void> {
  if (!(await owesSignOut())) return;
  held = null;
  await post(SessionDeleteDocument, {});
  signingOut = false;
  await deviceStore.delete('pendingSignOut');
}

async function refresh(): Promise<Credentials | null> {
  await settleSignOut();
  const { sessionRefresh } = await post(SessionRefreshDocument, {});
  if (!(await owesSignOut())) return hold(sessionRefresh);
  await settleSignOut();
  return null;
}

/** Null when the server says that nobody is signed in. It throws when the server cannot be asked. */
export async function currentCredentials(): Promise<Credentials | null> {
  const owing = await owesSignOut();
  if (!owing && held && held.expiresAt - Date.now() > REFRESH_UNDER_MS) return held;
  return (refreshing ??= exclusively(COOKIE_LOCK, refresh).finally(() => (refreshing = null)));
}

/** Makes the next `currentCredentials` ask the server. Given credentials, it forgets only those. */
export function forgetCredentials(credentials = held): void {
  if (held === credentials) held = null;
}

/** Runs a mutation that signs someone in. */
export function obtainCredentials<Payload extends NewSessionFragment>(ask: () => Promise<Payload>): Promise<Payload> {
  return exclusively(COOKIE_LOCK, async () => {
    await settleSignOut();
    const payload = await ask();
    if (payload.accessToken) hold(payload);
    return payload;
  });
}

/** Offline the cookie cannot be cleared, so the sign-out is recorded, and is carried out before any refresh. */
export async function recordSignOut(): Promise<void> {
  held = null;
  await deviceStore.set('pendingSignOut', true);
  signingOut = !(await deviceStore.get('pendingSignOut'));
}

/** Carries out a recorded sign-out now, if there is one. False if the session lives on, for want of a connection. */
export async function finishSignOut(): Promise<boolean> {
  if (await owesSignOut()) await exclusively(COOKIE_LOCK, settleSignOut).catch(() => undefined);
  return !(await owesSignOut());
}
