import { ApolloClient, ApolloLink, HttpLink, InMemoryCache, type StoreObject } from '@apollo/client';
import { tap } from 'rxjs';
import { NO_SESSION } from '#common/problem';
import type { ViewerFragment } from '../../gql/graphql';
import { reachable } from '../connection';
import { ApiError } from '../api-error';
import { forgetCredentials } from '../session/credentials';
import { checkSession } from '../session/session';
import { noticeRevision } from '../settings';
import { timedFetch } from '../timed-fetch';
import { followAccess } from './ended-access';
import { serverErrorIn } from './failure';
import { keepReplies, restoreReplies } from './kept-replies';

const SIGNED_OUT = { message: NO_SESSION, extensions: { code: 'UNAUTHENTICATED' } };

async function wasUnauthenticated(response: Response): Promise<boolean> {
  const text = await response.clone().text();
  return text.startsWith('{"errors"') && JSON.parse(text).errors[0]?.extensions?.code === SIGNED_OUT.extensions.code;
}

/** Sends as this person and never as another, even if another tab has since signed someone else in. */
function fetchAs(viewerId: string): typeof fetch {
  return async (input, init) => {
    for (const lastTry of [false, true]) {
      const credentials = await checkSession();
      if (credentials?.viewer.id !== viewerId) break;
      const headers = { ...init?.headers, authorization: `Bearer ${credentials.token}` };
      const response = await timedFetch(input, { ...init, headers });
      noticeRevision(response);
      if (lastTry || !(await wasUnauthenticated(response))) return response;
      forgetCredentials(credentials);
    }
    throw new ApiError(SIGNED_OUT);
  };
}

/** A login and a client can have one id, and differ in their details. Only a client has a kind. */
const accountKey = ({ id, kind }: StoreObject): string | false =>
  typeof id === 'string' && `Account:${id}${kind ? ':client' : ''}`;

/** One client, and one cache, for one person. A client's replies are kept for offline use, and those of staff never are. */
export async function openPortalClient({ id, isAdmin }: Pick<ViewerFragment, 'id' | 'isAdmin'>): Promise<ApolloClient> {
  const cache = new InMemoryCache({
    typePolicies: {
      SecondFactors: { merge: true },
      InvoiceTotals: { merge: true },
      Account: { keyFields: accountKey },
    },
  });
  if (!isAdmin) await restoreReplies(cache, id);
  if (!isAdmin) followAccess(cache, id);
  const keep = isAdmin ? undefined : keepReplies(cache, id);
  const observe = new ApolloLink((operation, forward) =>
    forward(operation).pipe(
      tap({
        next() {
          reachable.set(true);
          keep?.();
        },
        error: (error) => reachable.set(Boolean(serverErrorIn(error))),
      }),
    ),
  );
  const link = observe.concat(new HttpLink({ uri: '/graphql', fetch: fetchAs(id) }));
  // A refresh after a change must not be answered by a call that left before it.
  return new ApolloClient({ cache, link, queryDeduplication: false });
}
