// The public pages change without a release, so they come from the server, and the device's copy is for when it cannot answer.
import { NOT_FOUND_PAGE, SITE_INDEX_PATH, type SiteIndex } from '#common/published';
import { movedTo } from './page-addresses';

const PREFIX = 'pages ';
const PICTURES = 'pictures';
const MOST_PICTURES = 100;
/** On a weak signal, the kept copy shows after this long. */
const PATIENCE_MS = 2500;
const AT_ONCE = 4;
/** As `assetTags` in client/build/page-assets.ts writes it, just after the page's inline styles. */
const UNUSED_LINK = '<link rel="stylesheet" disabled';
const ANY_VARIANT = { ignoreVary: true };

interface Asked {
  request: Request;
  url: URL;
  event: ExtendableEvent;
}

/** One release's copy of the site. A page names its release's scripts, so a copy from another would not run offline. */
export class KeptSite {
  private readonly name: string;
  private updating?: Promise<void>;

  constructor(private readonly script: string) {
    this.name = PREFIX + script;
  }

  /** Fetches the site again if its content version has changed. */
  update(): Promise<void> {
    return (this.updating ??= this.fetchIfChanged().finally(() => (this.updating = undefined)));
  }

  async removeOtherReleases(): Promise<void> {
    const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== this.name);
    await Promise.all(others.map((name) => caches.delete(name)));
  }

  /** The server's answer, or the kept one if that fails or is slow. */
  async newest({ request, url, event }: Asked): Promise<Response> {
    const live = fetch(request);
    if (request.mode === 'navigate' || url.pathname === SITE_INDEX_PATH) {
      event.waitUntil(live.then(() => this.update()).catch(() => undefined));
    }
    const sound = live.then((reply) => (reply.status < 500 ? reply : undefined)).catch(() => undefined);
    const patience = new Promise<undefined>((resolve) => setTimeout(resolve, PATIENCE_MS));
    // An old index would take an open page backwards.
    const kept = url.pathname === SITE_INDEX_PATH ? undefined : this.match(url.pathname);
    return (await Promise.race([sound, patience])) ?? (await kept) ?? live;
  }

  /** Out of reach, an unknown address gets the not-found page, whose status stops a download. */
  async page(asked: Asked): Promise<Response> {
    try {
      return await this.newest(asked);
    } catch {
      const moved = movedTo(asked.url, (await this.index()) ?? { offline: [], redirects: {} });
      if (moved) return Response.redirect(moved, 302);
      const { body, headers = { 'content-type': 'text/html' } } = (await this.match(NOT_FOUND_PAGE)) ?? {};
      return new Response(body, { status: 404, headers });
    }
  }

  /** A picture never changes, and is kept once it has been seen. */
  async picture({ request, url, event }: Asked): Promise<Response> {
    const cache = await caches.open(PICTURES);
    const kept = (await this.match(url.pathname)) ?? (await cache.match(url.pathname, ANY_VARIANT));
    if (kept) return kept;
    const reply = await fetch(request);
    async function keep(copy: Response): Promise<void> {
      await cache.put(url.pathname, copy);
      for (const oldest of (await cache.keys()).slice(0, -MOST_PICTURES)) await cache.delete(oldest);
    }
    if (reply.ok) event.waitUntil(keep(reply.clone()));
    return reply;
  }

  private match(path: string): Promise<Response | undefined> {
    return caches.match(path, { ...ANY_VARIANT, cacheName: this.name }).catch(() => undefined);
  }

  private async index(): Promise<SiteIndex | undefined> {
    return (await this.match(SITE_INDEX_PATH))?.json();
  }

  private async fetchIfChanged(): Promise<void> {
    const reply = await fetch(SITE_INDEX_PATH);
    const { script, version, offline }: SiteIndex = await reply.clone().json();
    if (script !== this.script || version === (await this.index())?.version) return;
    const cache = await caches.open(this.name);
    const gone = (await cache.keys()).filter(({ url }) => !offline.includes(new URL(url).pathname));
    await Promise.all(gone.map((request) => cache.delete(request, ANY_VARIANT)));
    const waiting = [...offline];
    async function fetchSome(): Promise<void> {
      for (let path; (path = waiting.shift());) await cache.put(path, await withLinkedStyles(await wholeFile(path)));
    }
    await Promise.all(Array.from({ length: AT_ONCE }, fetchSome));
    // The index goes last, so an update that is cut short starts again at the next visit.
    await cache.put(SITE_INDEX_PATH, reply);
  }
}

/** A browser refuses a redirected reply as a page, so one that has just moved waits for the next update. */
async function wholeFile(path: string): Promise<Response> {
  const reply = await fetch(path, { redirect: 'error' });
  if (!reply.ok) throw new Error(`${path} answered ${reply.status}.`);
  return reply;
}

/** Two fifths of a page is its inline styles. The device has the same styles as files, so its copy links to those. */
async function withLinkedStyles(reply: Response): Promise<Response> {
  if (!reply.headers.get('content-type')?.startsWith('text/html')) return reply;
  const html = await reply.clone().text();
  const links = html.indexOf(UNUSED_LINK);
  if (links < 0) return reply;
  const headers = new Headers(reply.headers);
  for (const name of ['content-encoding', 'content-length']) headers.delete(name);
  const rest = html.slice(links).replaceAll(UNUSED_LINK, '<link rel="stylesheet"');
  return new Response(html.slice(0, html.lastIndexOf('<style>', links)) + rest, { headers });
}
