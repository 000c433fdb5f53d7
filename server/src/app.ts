import 'reflect-metadata';
import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type Express, type RequestHandler, Router } from 'express';
import { firm } from '#common/firm/current';
import { REVISION_HEADER } from '#common/public-settings';
import type { Context } from './graphql/context';
import { knownOperationTypes, maskFaults, withoutSuggestions } from './graphql/errors';
import { PARSE_OPTIONS } from './graphql/operation-limits';
import { cspReportRoutes } from './http/csp-report';
import { graphqlGate } from './http/graphql-gate';
import { healthRoutes } from './http/health';
import { drainBeforeReplying, isMultipart } from './http/multipart';
import { errorReply, requestLog } from './http/request-log';
import { securityHeaders } from './http/security-headers';
import { site } from './http/site/router';
import type { Core } from './main';
import { publicSettings } from './platform/config';
import type { Platform } from './platform/platform';
import { guardWith } from './routes/guards';
import { createSchema } from './schema';

async function graphqlRoutes(core: Core): Promise<Router> {
  const { config, log } = core.platform;
  const schema = createSchema(core);
  const apollo = new ApolloServer<Context>({
    schema,
    // Both would otherwise follow NODE_ENV.
    introspection: config.mode === 'trial',
    includeStacktraceInErrorResponses: false,
    formatError: config.mode === 'trial' ? undefined : withoutSuggestions,
    parseOptions: PARSE_OPTIONS,
    validationRules: [knownOperationTypes],
    persistedQueries: false,
    stopOnTerminationSignals: false,
    logger: log,
    plugins: [
      maskFaults(log),
      drainBeforeReplying,
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await apollo.start();
  const execute = expressMiddleware(apollo, { context: async ({ res }) => res.locals.context });
  return Router().all('/graphql', graphqlGate(schema, core.services.sessions, core.platform), execute);
}

/** So that a request sees what was saved before it came, through whichever process. Built files never change. */
function catchingUp({ catchUp }: Platform): RequestHandler {
  return async ({ path }, response, next) => {
    if (!/^\/(?:assets\/|pdf\/|healthz|readyz)/.test(path)) await catchUp.run();
    response.set(REVISION_HEADER, String(firm.revision));
    next();
  };
}

function inSingleFile({ turns }: Platform): RequestHandler {
  return async (request, _response, next) => {
    if (isMultipart(request)) await turns.letIn();
    next();
  };
}

function settingsRoutes({ config }: Platform): Router {
  return Router().get('/settings.json', ({ query }, response) => {
    // A public page carries the firm's details, so only the portal asks for them.
    response
      .set('cache-control', 'no-cache')
      .json({ ...publicSettings(config), firm: 'firm' in query ? firm : undefined });
  });
}

/** The whole HTTP app. Without `clientDir` it serves no pages. */
export async function createApp(core: Core, clientDir?: string): Promise<Express> {
  const { platform, services, parts } = core;
  const app = express().set('trust proxy', platform.config.trustedProxies).set('etag', false);
  app.use(requestLog(platform.log), inSingleFile(platform), securityHeaders(platform));
  app.use(catchingUp(platform));
  guardWith(app, services.sessions, platform.rateLimits);
  app.use(await graphqlRoutes(core));
  app.use(healthRoutes(platform), settingsRoutes(platform));
  app.use(cspReportRoutes(platform.rateLimits, services.securityEvents));
  app.use(parts.flatMap(({ routes = [] }) => routes));
  app.use(await site(services, clientDir));
  return app.use(errorReply(platform.log));
}
