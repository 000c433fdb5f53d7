import type { PushPayload } from '#common/push';
import { PORTAL } from '../../lib/portal-paths';
import { showBadge } from './badge';

declare const self: ServiceWorkerGlobalScope;

function read(data: PushMessageData | null): Partial<PushPayload> {
  try {
    return data?.json() ?? {};
  } catch {
    return {};
  }
}

/** Safari ends a subscription whose push shows nothing, so even one that cannot be read gets a notification. */
export async function showPush({ data }: PushEvent): Promise<void> {
  const {
    title = 'Client Portal',
    body = 'Something is waiting in the portal.',
    path = PORTAL,
    tag,
    badge,
  } = read(data);
  // Without `renotify`, one that replaces another under its tag would arrive in silence.
  const options = { body, tag, renotify: Boolean(tag), icon: '/icons/icon-192.png', data: { path } };
  await self.registration.showNotification(title, options);
  if (badge !== undefined) await showBadge(badge);
  for (const page of await self.clients.matchAll()) page.postMessage({ type: 'PUSHED' });
}

/** An open portal moves to the screen by itself, since loading it afresh could cut short a file that is being saved. */
export async function openNotification({ notification }: NotificationEvent): Promise<void> {
  notification.close();
  const path: string = notification.data?.path ?? PORTAL;
  const pages = await self.clients.matchAll({ type: 'window' });
  const portal = pages.find(({ url }) => new URL(url).pathname === PORTAL);
  if (!portal) return void (await self.clients.openWindow(path));
  portal.postMessage({ type: 'PUSHED', path });
  await portal.focus();
}
