import { promisify } from 'node:util';
import express, { type Request, type RequestHandler, type Response } from 'express';
import { GraphQLError, type GraphQLSchema, parse } from 'graphql';
import { LRUCache } from 'lru-cache';
import { KIB } from '#common/limits';
import { NO_SESSION } from '#common/problem';
import type { Context } from '../graphql/context';
import { checkLimits, OperationTooLargeError, PARSE_OPTIONS } from '../graphql/operation-limits';
import { onlySignsIn, type SessionService } from '../modules/identity';
import type { Platform } from '../platform/platform';
import { Refusal } from '../platform/refusal';
import { drain, isMultipart, readMultipart } from './multipart';

const BODY_BYTES = 256 * KIB;
const REMEMBERED = { operations: 500, length: 8 * KIB };

const readJson = promisify(express.json({ limit: BODY_BYTES }));

function turnAway(response: Response, status: number, message: string, extensions: object): void {
  response.status(status).json({ errors: [{ message, extensions }] });
}

/** The top-level fields that the request will run, or why it may not. Apollo explains one that does not parse. */
function weigh(schema: GraphQLSchema, { body }: Request): string[] | OperationTooLargeError {
  if (typeof body?.query !== 'string') return [];
  try {
    return checkLimits(schema, parse(body.query, PARSE_OPTIONS), body.operationName);
  } catch (error) {
    if (error instanceof OperationTooLargeError) return error;
    if (error instanceof GraphQLError) return [];
    throw error;
  }
}

/** The app sends the same few operations over and over, so each is weighed once. */
function rememberingWeights(schema: GraphQLSchema): (request: Request) => ReturnType<typeof weigh> {
  const known = new LRUCache<string, ReturnType<typeof weigh>>({ max: REMEMBERED.operations });
  return (request) => {
    const key = JSON.stringify([request.body?.operationName, request.body?.query]);
    const weight = known.get(key) ?? weigh(schema, request);
    if (key.length <= REMEMBERED.length) known.set(key, weight);
    return weight;
  };
}

/** What happens before GraphQL sees a request: who is asking, what for, and whether their allowance covers it. */
export function graphqlGate(
  schema: GraphQLSchema,
  sessions: SessionService,
  { rateLimits, turns }: Platform,
): RequestHandler {
  const weightOf = rememberingWeights(schema);

  async function admit(request: Request, response: Response, { viewer, address }: Context): Promise<void> {
    async function charge(fields: string[]): Promise<void> {
      // An office shares one address, so a refresh counts against the person whose cookie it carries.
      const person = viewer ?? (await sessions.viewerByTokenOrCookie(request));
      const rate = person ? 'apiSignedIn' : onlySignsIn(fields) ? 'apiSigningIn' : 'apiAnonymous';
      const attempt = { reason: 'Too much was asked for at once.', count: Math.max(fields.length, 1) };
      await rateLimits.consume(rate, person?.id ?? address, attempt);
    }

    // Which allowance a request draws on is known only once its operation has been read.
    try {
      if (isMultipart(request)) request.body = await readMultipart(request, BODY_BYTES);
      else await readJson(request, response);
    } catch (error) {
      await charge([]);
      throw error;
    }

    const fields = weightOf(request);
    const tooLarge = fields instanceof OperationTooLargeError;
    // A chunk is free only on its own, so that other work cannot ride beside one.
    if (!tooLarge && isMultipart(request) && fields.join() === 'fileUpload') return;
    await charge(tooLarge ? [] : fields);
    if (tooLarge) throw fields;
  }

  return async (request, response, next) => {
    // A query in a URL would leave its variables in the logs of every proxy on the way.
    if (request.method !== 'POST') {
      return turnAway(response.set('allow', 'POST'), 405, 'Send GraphQL requests by POST.', { code: 'BAD_REQUEST' });
    }
    if (!isMultipart(request) && !response.closed) response.once('close', turns.makeWayForScreen());
    const viewer = await sessions.viewerByToken(request);
    // A chunk is free of the rate limit, so a stranger's is not even parsed.
    if (!viewer && isMultipart(request)) {
      await drain(request);
      return turnAway(response, 401, NO_SESSION, { code: 'UNAUTHENTICATED' });
    }
    const context: Context = { viewer, address: request.ip ?? '', request, response };
    response.locals.context = context;
    try {
      await admit(request, response, context);
    } catch (error) {
      await drain(request);
      if (!(error instanceof Refusal || error instanceof OperationTooLargeError)) throw error;
      if (!(error instanceof Refusal)) return turnAway(response, 400, error.message, { code: 'OPERATION_TOO_LARGE' });
      const retryAfterSeconds = error.problems[0]?.retryAfterSeconds;
      response.set('retry-after', String(retryAfterSeconds));
      return turnAway(response, 429, error.message, { code: 'RATE_LIMITED', retryAfterSeconds });
    }
    next();
  };
}
