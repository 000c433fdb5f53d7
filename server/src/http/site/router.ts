import { join, sep } from 'node:path';
import { type RequestHandler, Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { NOT_FOUND_PAGE } from '#common/published';
import type { FirmServices } from '../../modules/firm';
import { type Build, openBuild } from './build';
import { SiteFiles } from './files';
import { sendMade } from './made-file';

const BUILT = /^\/(?:assets|pdf)\//;

/** The build's own files, precompressed. */
function builtFiles({ root }: Build): RequestHandler {
  const hashed = join(root, 'assets') + sep;
  return expressStaticGzip(root, {
    enableBrotli: true,
    orderPreference: ['br'],
    index: false,
    serveStatic: {
      index: false,
      redirect: false,
      setHeaders(response, file) {
        const lasts = file.startsWith(hashed) ? 'public, max-age=31536000, immutable' : 'no-cache';
        response.setHeader('cache-control', lasts);
      },
    },
  });
}

/**
 * Serves the site as it is now published, the built client, and the not-found page for every other path.
 * Without `clientDir` there are no pages, and only their content is served.
 */
export async function site({ publishedSite, pictures }: FirmServices, clientDir?: string): Promise<Router> {
  const build = clientDir ? await openBuild(clientDir) : undefined;
  let latest: SiteFiles | undefined;

  async function current(): Promise<SiteFiles> {
    const edition = await publishedSite.edition();
    if (latest?.version !== edition.content.version) latest = new SiteFiles(edition, pictures, build);
    return latest;
  }

  const router = Router().use(async (request, response, next) => {
    const { method, path, url } = request;
    if (!['GET', 'HEAD'].includes(method) || BUILT.test(path)) return next();
    const files = await current();
    const moved = await files.movedTo(path);
    // Asked again each time, or an address that is changed back would loop in a browser that remembers.
    if (moved) return response.set('cache-control', 'no-cache').redirect(301, moved + url.slice(path.length));
    const file = await files.find(path);
    return file ? sendMade(request, response, file) : next();
  });
  if (!build) return router;

  return router.use(builtFiles(build), async (request, response) => {
    response.status(404).set('cache-control', 'no-cache').removeHeader('content-encoding');
    const wantsPage = request.accepts('html') && !BUILT.test(request.path);
    const page = wantsPage && (await (await current()).find(NOT_FOUND_PAGE));
    if (page) await sendMade(request, response, page);
    else response.type('text').send('Not found');
  });
}
