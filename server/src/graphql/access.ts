import { defaultFieldResolver, GraphQLError, type GraphQLField, type GraphQLSchema } from 'graphql';
import { Extensions } from 'type-graphql';
import { NO_SESSION } from '#common/problem';
import { Refusal } from '../platform/refusal';
import type { Context, Viewer } from './context';

type Access = 'public' | 'enrolling' | 'signed-in' | 'admin';

const declare = (access: Access) => (): MethodDecorator => Extensions({ access });

export const Public = declare('public');
/** Signed in, including staff who have yet to set up two-step sign-in. */
export const EvenBeforeEnrolment = declare('enrolling');
export const SignedIn = declare('signed-in');
export const AdminOnly = declare('admin');

export type OnForbidden = (viewer: Viewer, what: string) => Promise<void>;

function reasonToForbid(access: unknown, viewer: Viewer): string | null {
  if (access === 'enrolling') return null;
  if (viewer.mustEnrol) return 'Staff must set up two-step sign-in before doing anything else.';
  return access === 'signed-in' || viewer.isAdmin ? null : 'This is for administrators only.';
}

function guard(field: GraphQLField<unknown, Context>, isMutation: boolean, onForbidden?: OnForbidden): void {
  const { access } = field.extensions;
  if (!access) throw new Error(`${field.name} must be declared @Public, @SignedIn or @AdminOnly.`);
  const resolve = field.resolve ?? defaultFieldResolver;
  field.resolve = async (source, args, context, info) => {
    if (access !== 'public') {
      if (!context.viewer) throw new GraphQLError(NO_SESSION, { extensions: { code: 'UNAUTHENTICATED' } });
      const reason = reasonToForbid(access, context.viewer);
      if (reason) {
        await onForbidden?.(context.viewer, field.name);
        throw new GraphQLError(reason, { extensions: { code: 'FORBIDDEN' } });
      }
    }
    try {
      const result = await resolve(source, args, context, info);
      return isMutation ? { userErrors: [], ...(result as object) } : result;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (isMutation) return { userErrors: error.problems };
      throw new GraphQLError(error.message, { extensions: { code: 'BAD_USER_INPUT' } });
    }
  };
}

/**
 * type-graphql leaves an undecorated field open, so this refuses to start with one. It also turns a mutation's
 * `Refusal` into `userErrors`, which is why every other field of a payload must tolerate being absent.
 */
export function guardRootFields(schema: GraphQLSchema, onForbidden?: OnForbidden): GraphQLSchema {
  for (const field of Object.values(schema.getQueryType()?.getFields() ?? {})) guard(field, false, onForbidden);
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) guard(field, true, onForbidden);
  return schema;
}
