import { existsSync, readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { Router } from 'express';
import expressStaticGzip from 'express-static-gzip';
import { hashToken } from '../platform/tokens';

const PORTAL = /^\/client-portal(?:\/(?:auth|accept|forgot|reset))?$/;
const NOT_ROUTES = new Set(['index.html', 'portal.html', '404.html']);

/** Maps each page's address to its file: /pricing is pricing.html. */
function findPages(root: string): Map<string, string> {
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).map((file) => file.replaceAll(sep, '/'));
  const pages = files.filter((file) => file.endsWith('.html') && !NOT_ROUTES.has(file));
  return new Map([['/', 'index.html'], ...pages.map((file): [string, string] => [`/${file.slice(0, -5)}`, file])]);
}

/** Serves the built client, precompressed where the build did that, and the not-found page for every other path. */
export function site(root: string): Router {
  const pages = findPages(root);
  const pageAt = (path: string): string | undefined => (PORTAL.test(path) ? 'portal.html' : pages.get(path));
  const hashed = join(root, 'assets') + sep;

  return Router()
    .use((request, response, next) => {
      const { path } = request;
      const query = request.url.slice(path.length);
      const bare = path.slice(0, -1);
      if (path.endsWith('/') && pageAt(bare)) return response.redirect(301, bare + query);
      const page = pageAt(path);
      if (page) request.url = `/${page}`;
      if (page === 'portal.html') response.set('x-robots-tag', 'noindex');
      next();
    })
    .use(
      expressStaticGzip(root, {
        enableBrotli: true,
        orderPreference: ['br'],
        index: false,
        serveStatic: {
          index: false,
          redirect: false,
          setHeaders(response, file, { size, mtimeMs }) {
            // A browser that is told "not modified" may keep a page's old policy, so a new policy makes a new page.
            const policy = response.getHeader('content-security-policy');
            if (file.includes('.html')) response.setHeader('etag', `W/"${hashToken(`${size} ${mtimeMs} ${policy}`)}"`);
            response.setHeader(
              'cache-control',
              file.startsWith(hashed) ? 'public, max-age=31536000, immutable' : 'no-cache',
            );
          },
        },
      }),
    )
    .use((request, response) => {
      response.status(404).set('cache-control', 'no-cache').removeHeader('content-encoding');
      const wantsPage = request.accepts('html') && !request.path.startsWith('/assets/');
      if (wantsPage && existsSync(join(root, '404.html'))) {
        response.type('html').sendFile('404.html', { root, etag: false, lastModified: false, acceptRanges: false });
      } else response.type('text').send('Not found');
    });
}
