const POLICY = 'content-security-policy';

/** The cached page under the policy that the server now sends with it, or null if that is the one it has. */
async function underNewPolicy(cache: Cache, page: Request): Promise<Response | null> {
  // The worker answers only GET, so this reaches the server.
  const [cached, live] = await Promise.all([cache.match(page), fetch(page.url, { method: 'HEAD', cache: 'no-store' })]);
  const policy = live.ok && live.headers.get(POLICY);
  if (!cached || !policy || policy === cached.headers.get(POLICY)) return null;
  const headers = new Headers(cached.headers);
  headers.set(POLICY, policy);
  return new Response(await cached.blob(), { headers });
}

/**
 * The worker keeps each page with its headers until the next release, but the Content-Security-Policy follows the
 * server's settings. True if the pages had an old one, as the page that is open then still does.
 */
export async function renewCachedPolicies(): Promise<boolean> {
  const name = (await caches.keys()).find((known) => known.startsWith('workbox-precache'));
  if (!name) return false;
  const cache = await caches.open(name);
  const pages = (await cache.keys()).filter(({ url }) => new URL(url).pathname.endsWith('.html'));
  const isHome = ({ url }: Request): boolean => new URL(url).pathname === '/index.html';
  const home = pages.find(isHome);
  if (!home || !(await underNewPolicy(cache, home))) return false;

  async function renew(page: Request): Promise<void> {
    const renewed = await underNewPolicy(cache, page);
    if (renewed) await cache.put(page, renewed);
  }
  // The home page speaks for all, so it goes last: a renewal that is cut short starts again at the next visit.
  await Promise.all(pages.filter((page) => !isHome(page)).map(renew));
  await Promise.all(pages.filter(isHome).map(renew));
  return true;
}
