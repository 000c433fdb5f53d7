import { clientsClaim } from 'workbox-core';
import { cleanupOutdatedCaches, createHandlerBoundToURL, matchPrecache, precacheAndRoute } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { kinds } from './app/outbox-kinds';
import { receiveShared } from './features/documents/sending/in-worker';
import { openNotification, showPush } from './features/notify/in-worker';
import { sendInBackground } from './lib/outbox/in-worker';
import { PORTAL } from './lib/portal-paths';
import { PORTAL_PAGE } from './lib/pwa/page-addresses';
import { trailingSlashRoute } from './lib/pwa/trailing-slash-route';
import { fetchUnlessSignedOut } from './lib/session/in-worker';

declare const self: ServiceWorkerGlobalScope;

precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });
cleanupOutdatedCaches();
clientsClaim();

// The manifest's share target.
registerRoute(`${PORTAL}/share`, async ({ request }) => Response.redirect(await receiveShared(request), 303), 'POST');

registerRoute(
  ({ sameOrigin, url }) => sameOrigin && /^\/(?:files|exports)\//.test(url.pathname),
  ({ request }) => fetchUnlessSignedOut(request),
);

registerRoute(trailingSlashRoute);

// An allow list, so that no server route (a download above all) can ever be answered with a page.
registerRoute(new NavigationRoute(createHandlerBoundToURL('/portal.html'), { allowlist: [PORTAL_PAGE] }));

// Any other address is the server's to answer. Out of reach, it gets the not-found page, whose status stops a download.
const notFound = async (): Promise<Response> =>
  new Response((await matchPrecache('/404.html'))?.body, { status: 404, headers: { 'content-type': 'text/html' } });
registerRoute(new NavigationRoute(({ request }) => fetch(request).catch(notFound)));

self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

// Whatever its tag, since one that an earlier release asked for may still be pending.
self.addEventListener('sync', (event) => (event as ExtendableEvent).waitUntil(sendInBackground(kinds)));

self.addEventListener('push', (event) => event.waitUntil(showPush(event)));
self.addEventListener('notificationclick', (event) => event.waitUntil(openNotification(event)));
