import { basename } from 'node:path';
import type { RequestHandler } from 'express';
import { NO_SESSION } from '#common/problem';
import type { AuditService } from '../audit/audit.service';
import type { SessionService } from './session.service';

/** Lets only an administrator through to an HTTP route, by bearer token or session cookie, as `locals.viewer`. */
export function adminRoute(sessions: SessionService): RequestHandler {
  return async (request, response, next) => {
    const viewer = await sessions.viewerByTokenOrCookie(request);
    response.locals.viewer = viewer;
    if (viewer?.isAdmin) return next();
    if (viewer) await sessions.noteForbidden(viewer, `${request.method} ${request.route.path}`);
    response.set('cache-control', 'no-store').type('text');
    if (viewer) response.status(403).send('This is for administrators only.');
    else response.status(401).set('www-authenticate', 'Bearer').send(NO_SESSION);
  };
}

/** As `adminRoute`, for a list that leaves as a file. The audit log has it before its first row does. */
export function exportRoute(sessions: SessionService, audit: AuditService): RequestHandler[] {
  const record: RequestHandler = async (request, response, next) => {
    const detail = basename(request.route.path) + (Object.keys(request.query).length > 0 ? ', filtered' : '');
    await audit.recordAlone('LIST_EXPORTED', response.locals.viewer, { detail });
    next();
  };
  return [adminRoute(sessions), record];
}
