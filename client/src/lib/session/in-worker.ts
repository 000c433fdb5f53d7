import { NO_SESSION } from '#common/problem';
import { finishSignOut } from './credentials';

/** The work of a sync event. It throws if the session lives on, which asks the browser to try again later. */
export async function signOutInBackground(): Promise<void> {
  if (!(await finishSignOut())) throw new Error('The server has yet to be told of a sign-out.');
}

/** For an address that the cookie alone opens, such as a download. After an offline sign-out the cookie is still good. */
export async function fetchUnlessSignedOut(request: Request): Promise<Response> {
  return (await finishSignOut()) ? fetch(request) : new Response(NO_SESSION, { status: 401 });
}
