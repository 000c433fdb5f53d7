// The service worker answers for the server, so it must know the same addresses as server/src/http/site/files.ts.
import type { SiteIndex } from '#common/published';
import { authPaths, PORTAL } from '../portal-paths';

/** Matches the path and query of a page of the portal. Anything else under it is not found. */
export const PORTAL_PAGE = new RegExp(`^(?:${[PORTAL, ...Object.values(authPaths)].join('|')})(?:\\?|$)`);

/** Where the server would redirect an address, or null if it would not. */
export function movedTo(
  { origin, pathname, search }: URL,
  site: Pick<SiteIndex, 'offline' | 'redirects'>,
): string | null {
  const bare = pathname.replace(/(.)\/$/, '$1');
  const path = PORTAL_PAGE.test(bare) || site.offline.includes(bare) ? bare : site.redirects[bare];
  return path && path !== pathname ? origin + path + search : null;
}
