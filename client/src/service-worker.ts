import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, createHandlerBoundToURL, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { SITE_INDEX_PATH } from '#common/published';
import { kinds } from './app/outbox-kinds';
import { receiveShared } from './features/documents/sending/in-worker';
import { openNotification, showPush } from './features/notify/in-worker';
import { sendInBackground } from './lib/outbox/in-worker';
import { PORTAL } from './lib/portal-paths';
import { KeptSite } from './lib/pwa/in-worker';
import { PORTAL_PAGE } from './lib/pwa/page-addresses';
import { fetchUnlessSignedOut } from './lib/session/in-worker';

declare const self: ServiceWorkerGlobalScope;

const built = self.__WB_MANIFEST;
const builtPaths = built.map((entry) => `/${typeof entry === 'string' ? entry : entry.url}`);
const site = new KeptSite(builtPaths.find((path) => /^\/assets\/site-[\w-]{8}\.js$/.test(path)) ?? '');

precacheAndRoute(built, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();
clientsClaim();

// The portal must open offline even if a public page could not be fetched. The next visit tries that again.
self.addEventListener('install', (event) => event.waitUntil(site.update().catch(() => undefined)));
self.addEventListener('activate', (event) => event.waitUntil(site.removeOtherReleases()));

// The manifest's share target.
registerRoute(`${PORTAL}/share`, async ({ request }) => Response.redirect(await receiveShared(request), 303), 'POST');

registerRoute(
  ({ sameOrigin, url }) => sameOrigin && /^\/(?:files|exports)\//.test(url.pathname),
  ({ request }) => fetchUnlessSignedOut(request),
);

// An allow list, so that no server route (a download above all) can ever be answered with a page.
registerRoute(new NavigationRoute(createHandlerBoundToURL('/portal.html'), { allowlist: [PORTAL_PAGE] }));

registerRoute(new NavigationRoute((asked) => site.page(asked)));
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && (url.pathname === SITE_INDEX_PATH || /^\/(?:texts\/|icon)/.test(url.pathname)),
  (asked) => site.newest(asked),
);
registerRoute(
  ({ sameOrigin, url }) => sameOrigin && url.pathname.startsWith('/pictures/'),
  (asked) => site.picture(asked),
);

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

// Whatever its tag, since one that an earlier release asked for may still be pending.
self.addEventListener('sync', (event) => (event as ExtendableEvent).waitUntil(sendInBackground(kinds)));

self.addEventListener('push', (event) => event.waitUntil(showPush(event)));
self.addEventListener('notificationclick', (event) => event.waitUntil(openNotification(event)));
