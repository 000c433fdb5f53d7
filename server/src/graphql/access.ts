import { defaultFieldResolver, GraphQLError, type GraphQLField, type GraphQLSchema } from 'graphql';
import { Extensions } from 'type-graphql';
import { may, notPermitted, type Permission } from '#common/permissions';
import { NO_SESSION } from '#common/problem';
import { Refusal } from '../platform/refusal';
import type { Context, Viewer } from './context';

type Access = 'public' | 'enrolling' | 'signed-in' | 'admin' | Permission;

const declare = (access: Access) => (): MethodDecorator => Extensions({ access });

export const Public = declare('public');
/** Signed in, including staff who have yet to set up two-step sign-in. */
export const EvenBeforeEnrolment = declare('enrolling');
export const SignedIn = declare('signed-in');
/** Any member of staff. */
export const AdminOnly = declare('admin');
export const Needs = (permission: Permission): MethodDecorator => declare(permission)();

export type OnForbidden = (viewer: Viewer, what: string) => Promise<void>;

export const forbidden = (reason: string): GraphQLError =>
  new GraphQLError(reason, { extensions: { code: 'FORBIDDEN' } });

export function reasonToForbid(access: Exclude<Access, 'public'>, viewer: Viewer): string | null {
  if (access === 'enrolling') return null;
  if (viewer.mustEnrol) return 'Staff must set up two-step sign-in before doing anything else.';
  if (access === 'signed-in') return null;
  if (!viewer.isAdmin) return 'This is for administrators only.';
  return access === 'admin' || may(viewer, access) ? null : notPermitted(access);
}

function guard(field: GraphQLField<unknown, Context>, isMutation: boolean, onForbidden?: OnForbidden): void {
  const access = field.extensions.access as Access | undefined;
  if (!access) throw new Error(`${field.name} must be declared @Public, @SignedIn, @AdminOnly or @Needs.`);
  const resolve = field.resolve ?? defaultFieldResolver;
  field.resolve = async (source, args, context, info) => {
    if (access !== 'public') {
      if (!context.viewer) throw new GraphQLError(NO_SESSION, { extensions: { code: 'UNAUTHENTICATED' } });
      const reason = reasonToForbid(access, context.viewer);
      if (reason) {
        await onForbidden?.(context.viewer, field.name);
        throw forbidden(reason);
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
