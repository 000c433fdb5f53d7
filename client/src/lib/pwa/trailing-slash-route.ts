import { getCacheKeyForURL } from 'workbox-precaching';
import { Route } from 'workbox-routing';
import { withoutTrailingSlash } from './page-addresses';

const target = (url: URL): string | null => withoutTrailingSlash(url, getCacheKeyForURL);

/** Redirects /pricing/ to /pricing as the server does, so that such a link opens offline too. */
export const trailingSlashRoute = new Route(
  ({ request, url }) => request.mode === 'navigate' && target(url) !== null,
  async ({ url }) => Response.redirect(target(url) ?? url, 301),
);
