// The service worker answers for the server, so it must know the same addresses as server/src/http/site.ts.
import { authPaths, PORTAL } from '../portal-paths';

/** Matches the path and query of a page of the portal. Anything else under it is not found. */
export const PORTAL_PAGE = new RegExp(`^(?:${[PORTAL, ...Object.values(authPaths)].join('|')})(?:\\?|$)`);

/** Where a page's address with a slash at the end leads, or null for any other address. */
export function withoutTrailingSlash(url: URL, isKept: (file: string) => unknown): string | null {
  const path = url.pathname.slice(0, -1);
  if (!path || !url.pathname.endsWith('/')) return null;
  const isPage = PORTAL_PAGE.test(path) || isKept(`${url.origin}${path}.html`);
  return isPage ? url.origin + path + url.search : null;
}
