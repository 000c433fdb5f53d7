import type { PushSubscribeInput } from '../../gql/graphql';
import { deviceStore } from '../../lib/idb/device-store';

/** On iOS, only the installed app has any of these. */
export const canPush = (): boolean =>
  'Notification' in window && 'PushManager' in window && 'serviceWorker' in navigator;

const toBytes = (base64url: string): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(base64url.replaceAll('-', '+').replaceAll('_', '/')), (character) => character.charCodeAt(0));

export async function hasOptedIn(viewerId: string): Promise<boolean> {
  return canPush() && Notification.permission === 'granted' && (await deviceStore.get('pushOwner')) === viewerId;
}

/** The browser's subscription under the server's present key, made if there is none. */
export async function subscribeDevice(serverKey: string): Promise<PushSubscribeInput> {
  const { pushManager } = await navigator.serviceWorker.ready;
  const applicationServerKey = toBytes(serverKey);
  const earlier = await pushManager.getSubscription();
  const earlierKey = earlier?.options.applicationServerKey;
  if (earlierKey && new Uint8Array(earlierKey).join() !== applicationServerKey.join()) await earlier.unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  return { endpoint: subscription.endpoint, p256dh, auth };
}

/** Needs no connection, so it stops pushes even while the server has yet to hear of a sign-out. */
export async function unsubscribeDevice(): Promise<void> {
  await deviceStore.delete('pushOwner');
  if (!canPush()) return;
  const registration = await navigator.serviceWorker.getRegistration();
  await (await registration?.pushManager.getSubscription())?.unsubscribe();
  for (const shown of (await registration?.getNotifications()) ?? []) shown.close();
}
