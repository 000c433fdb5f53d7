import { NO_SESSION } from '#common/problem';
import { finishSignOut } from './credentials';

/** For an address that the cookie alone opens, such as a download. After an offline sign-out the cookie is still good. */
export async function fetchUnlessSignedOut(request: Request): Promise<Response> {
  return (await finishSignOut()) ? fetch(request) : new Response(NO_SESSION, { status: 401 });
}
