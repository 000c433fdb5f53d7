import type { Express, Request, RequestHandler, Response } from 'express';
import type { Permission } from '#common/permissions';
import { NO_SESSION } from '#common/problem';
import { type OnForbidden, reasonToForbid } from '../graphql/access';
import type { Viewer } from '../graphql/context';
import type { RateLimits } from '../platform/rate-limit';
import { Refusal } from '../platform/refusal';

/** Who is asking. The identity module answers, so that modules above it can guard their routes too. */
interface Gatekeeper {
  viewerByTokenOrCookie(request: Request): Promise<Viewer | null>;
  noteForbidden: OnForbidden;
}

export function guardWith(app: Express, gatekeeper: Gatekeeper, rateLimits: RateLimits): void {
  Object.assign(app.locals, { gatekeeper, rateLimits });
}

export function refuse(response: Response, status: number, message: string): void {
  response.status(status).set('cache-control', 'no-store').type('text').send(message);
}

type Handler = (viewer: Viewer, request: Request, response: Response) => Promise<void>;

const gatekeeperOf = (request: Request): Gatekeeper => request.app.locals.gatekeeper;

/** Every such route hands something out. One whose path has an extension makes an archive or an export. */
async function countDownload({ id }: Viewer, { app, method, route }: Request): Promise<void> {
  const rateLimits: RateLimits = app.locals.rateLimits;
  const name = /\.\w+$/.test(route.path) ? 'export' : 'download';
  await rateLimits[method === 'HEAD' ? 'check' : 'consume'](name, id, { reason: 'Too many downloads.' });
}

/** A route for anyone who has a bearer token or a session cookie. */
export const signedInRoute =
  (handle: Handler): RequestHandler =>
  async (request, response) => {
    const viewer = await gatekeeperOf(request).viewerByTokenOrCookie(request);
    if (!viewer) return refuse(response.set('www-authenticate', 'Bearer'), 401, NO_SESSION);
    try {
      await countDownload(viewer, request);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return refuse(response.set('retry-after', String(error.problems[0]?.retryAfterSeconds)), 429, error.message);
    }
    await handle(viewer, request, response);
  };

/** A route for any member of staff, or for those who have a permission. */
export const adminRoute = (handle: Handler, needs?: Permission): RequestHandler =>
  signedInRoute(async (viewer, request, response) => {
    const reason = reasonToForbid(needs ?? 'admin', viewer);
    if (!reason) return handle(viewer, request, response);
    await gatekeeperOf(request).noteForbidden(viewer, `${request.method} ${request.route.path}`);
    refuse(response, 403, reason);
  });
