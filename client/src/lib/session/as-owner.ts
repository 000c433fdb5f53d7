import { ApiError } from '../api-error';
import { currentCredentials, forgetCredentials } from './credentials';

export class NotSignedIn extends Error {}

/** Runs a call with this person's token and never another's. A token that is turned away is refreshed once. */
export async function asOwner<Result>(ownerId: string, call: (token: string) => Promise<Result>): Promise<Result> {
  for (let tries = 0; tries < 2; tries++) {
    const credentials = await currentCredentials();
    if (credentials?.viewer.id !== ownerId) break;
    try {
      return await call(credentials.token);
    } catch (error) {
      if (!(error instanceof ApiError && error.code === 'UNAUTHENTICATED')) throw error;
      forgetCredentials(credentials);
    }
  }
  throw new NotSignedIn();
}
