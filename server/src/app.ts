import 'reflect-metadata';
import { ApolloServer } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import { expressMiddleware } from '@as-integrations/express5';
import express, { type Express, Router } from 'express';
import type { Context } from './graphql/context';
import { knownOperationTypes, maskFaults, withoutSuggestions } from './graphql/errors';
import { PARSE_OPTIONS } from './graphql/operation-limits';
import { cspReportRoutes } from './http/csp-report';
import { graphqlGate } from './http/graphql-gate';
import { healthRoutes } from './http/health';
import { drainBeforeReplying } from './http/multipart';
import { errorReply, requestLog } from './http/request-log';
import { securityHeaders } from './http/security-headers';
import { site } from './http/site';
import { clientRoutes } from './modules/clients/client.routes';
import { historyRoutes } from './modules/clients/history.routes';
import { enquiryRoutes } from './modules/enquiries/enquiry.routes';
import { fileRoutes } from './modules/files/file.routes';
import { invoiceRoutes } from './modules/invoices/invoice.routes';
import { logoRoutes } from './modules/logos/logo.routes';
import { subscriberRoutes } from './modules/newsletter/subscriber.routes';
import { publicSettings } from './platform/config';
import type { Platform } from './platform/platform';
import { createSchema } from './schema';
import type { Services } from './services';

async function graphqlRoutes({ config, log, rateLimits }: Platform, services: Services): Promise<Router> {
  const schema = createSchema(services);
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
  return Router().all('/graphql', graphqlGate(schema, services.sessions, rateLimits), execute);
}

function settingsRoutes({ config }: Platform): Router {
  return Router().get('/settings.json', (_request, response) => {
    response.set('cache-control', 'no-cache').json(publicSettings(config));
  });
}

/** The whole HTTP app. Without `clientDir` it serves the API alone. */
export async function createApp(platform: Platform, services: Services, clientDir?: string): Promise<Express> {
  const app = express().set('trust proxy', platform.config.trustedProxies).set('etag', false);
  app.use(requestLog(platform.log), securityHeaders(platform));
  app.use(await graphqlRoutes(platform, services));
  app.use(healthRoutes(platform), settingsRoutes(platform));
  app.use(cspReportRoutes(platform.rateLimits, services.securityEvents));
  app.use(historyRoutes(services));
  app.use(clientRoutes(services));
  app.use(fileRoutes(services));
  app.use(enquiryRoutes(services), subscriberRoutes(services));
  app.use(invoiceRoutes(services), logoRoutes(services));
  if (clientDir) app.use(site(clientDir));
  return app.use(errorReply(platform.log));
}
