import express, { type RequestHandler, Router } from 'express';
import { KIB } from '#common/limits';
import type { SecurityEventService } from '../modules/audit';
import type { RateLimits } from '../platform/rate-limit';
import { Refusal } from '../platform/refusal';
import { describeViolations } from './csp-violations';

export const CSP_REPORT_PATH = '/csp-report';

const TYPES = ['application/csp-report', 'application/reports+json', 'application/json'];
const BODY_BYTES = 64 * KIB;
const KEPT_FROM_ONE_REPORT = 5;

/** Anyone can send a report, so each is a hint and not a fact, and only so many reach the security log. */
export function cspReportRoutes(rateLimits: RateLimits, securityEvents: SecurityEventService): Router {
  const attempt = { reason: 'Too many policy reports.' };

  const limit: RequestHandler = async (request, _response, next) => {
    await rateLimits.consume('cspReport', request.ip ?? '', attempt);
    next();
  };

  const record: RequestHandler = async ({ body, headers, ip: address }, response) => {
    const violations = describeViolations(body, headers['user-agent']);
    if (!violations) {
      return void response.status(400).type('text').send('This is not a content security policy report.');
    }
    for (const detail of violations.slice(0, KEPT_FROM_ONE_REPORT)) {
      await rateLimits.consume('cspViolations', 'everyone', attempt);
      await securityEvents.record('csp_violation', { address, detail });
    }
    response.status(204).end();
  };

  const refuse: express.ErrorRequestHandler = (error: unknown, _request, response, next) => {
    if (!(error instanceof Refusal)) return next(error);
    response.set('retry-after', String(error.problems[0]?.retryAfterSeconds));
    response.status(429).type('text').send(error.message);
  };

  return Router().post(CSP_REPORT_PATH, limit, express.json({ type: TYPES, limit: BODY_BYTES }), record, refuse);
}
