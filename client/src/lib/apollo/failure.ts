import { CombinedGraphQLErrors, ServerError } from '@apollo/client/errors';
import type { GraphQLFormattedError } from 'graphql';
import { VerificationError } from '../verification/verification-error';
import { ApiError } from '../api-error';

const UNREACHABLE = 'We could not reach the server. Check your connection and try again.';

/** An action was sent and asked about again, and no reply came. */
export class UnansweredError extends Error {
  constructor() {
    super('We could not reach the server, so we cannot tell whether this went through. It is safe to try again.');
  }
}

/** The error that the server itself gave, if it answered. A refusal at the gate comes with an HTTP status. */
export function serverErrorIn(error: unknown): GraphQLFormattedError | undefined {
  if (error instanceof ApiError) return { message: error.message, extensions: { code: error.code } };
  if (CombinedGraphQLErrors.is(error)) return error.errors[0];
  if (!ServerError.is(error)) return undefined;
  try {
    return JSON.parse(error.bodyText).errors?.[0];
  } catch {
    return undefined;
  }
}

/** A picked file that has since been changed, moved or deleted. */
export const isUnreadable = (error: unknown): boolean =>
  error instanceof DOMException && ['NotReadableError', 'NotFoundError'].includes(error.name);

/** Why a call failed, in words fit to show. */
export function describeFailure(error: unknown): string {
  const said = serverErrorIn(error)?.message;
  if (said) return said;
  if (error instanceof UnansweredError) return error.message;
  if (isUnreadable(error)) return 'The file could not be read. Please pick it again.';
  if (!navigator.onLine) return 'You are offline. Try again when you have a connection.';
  if (error instanceof VerificationError) return error.message;
  return error instanceof Error && error.name === 'TimeoutError' ? 'Request timed out. Please try again.' : UNREACHABLE;
}
