import type { Express, Request, RequestHandler, Response } from 'express';
import { NO_SESSION } from '#common/problem';
import type { OnForbidden } from '../graphql/access';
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

export const adminRoute = (handle: Handler): RequestHandler =>
  signedInRoute(async (viewer, request, response) => {
    if (viewer.isAdmin) return handle(viewer, request, response);
    await gatekeeperOf(request).noteForbidden(viewer, `${request.method} ${request.route.path}`);
    refuse(response, 403, 'This is for administrators only.');
  });
