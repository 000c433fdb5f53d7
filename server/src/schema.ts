import 'reflect-metadata';
import type { GraphQLSchema } from 'graphql';
import { buildSchemaSync, getMetadataStorage, type NonEmptyArray } from 'type-graphql';
import { guardRootFields } from './graphql/access';
import { sliceLongLists } from './graphql/long-lists';
import { answerRepeatedMutations } from './graphql/repeats';
import { modules, type Services } from './modules';
import type { Platform } from './platform/platform';

type ResolverClass = new (services: Services) => object;

/** Without a running app, the schema can be printed but not run. */
export function createSchema(app?: { services: Services; platform: Platform }): GraphQLSchema {
  const resolvers = modules.flatMap((module): ResolverClass[] => module.resolvers) as NonEmptyArray<ResolverClass>;
  const container = app && { get: (Resolver: ResolverClass) => new Resolver(app.services) };
  // No middleware is used, and without this each plain field would still be run through an empty chain of it.
  for (const type of getMetadataStorage().objectTypes) type.simpleResolvers = true;
  const schema = buildSchemaSync({ resolvers, container });
  sliceLongLists(schema);
  if (app) answerRepeatedMutations(schema, app.platform.operations);
  return guardRootFields(schema, app?.services.sessions.noteForbidden);
}
