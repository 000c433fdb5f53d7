import type { Express, Request, RequestHandler, Response } from 'express';
import type { Permission } from '#common/permissions';
import { NO_SESSION } from '#common/problem';
import { type OnForbidden, reasonToForbid } from '../graphql/access';
import type { Viewer } from '../graphql/context';

/** Who is asking. The identity module answers, so that modules above it can guard their routes too. */
interface Gatekeeper {
  viewerByTokenOrCookie(request: Request): Promise<Viewer | null>;
  noteForbidden: OnForbidden;
}

export function guardWith(app: Express, gatekeeper: Gatekeeper): void {
  app.locals.gatekeeper = gatekeeper;
}

export function refuse(response: Response, status: number, message: string): void {
  response.status(status).set('cache-control', 'no-store').type('text').send(message);
}

type Handler = (viewer: Viewer, request: Request, response: Response) => Promise<void>;

const gatekeeperOf = (request: Request): Gatekeeper => request.app.locals.gatekeeper;

/** A route for anyone who has a bearer token or a session cookie. */
export const signedInRoute =
  (handle: Handler): RequestHandler =>
  async (request, response) => {
    const viewer = await gatekeeperOf(request).viewerByTokenOrCookie(request);
    if (viewer) await handle(viewer, request, response);
    else refuse(response.set('www-authenticate', 'Bearer'), 401, NO_SESSION);
  };

/** A route for any member of staff, or for those who have a permission. */
export const adminRoute = (handle: Handler, needs?: Permission): RequestHandler =>
  signedInRoute(async (viewer, request, response) => {
    const reason = reasonToForbid(needs ?? 'admin', viewer);
    if (!reason) return handle(viewer, request, response);
    await gatekeeperOf(request).noteForbidden(viewer, `${request.method} ${request.route.path}`);
    refuse(response, 403, reason);
  });
