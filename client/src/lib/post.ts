import type { TypedDocumentNode } from '@apollo/client';
import { type GraphQLFormattedError, print } from 'graphql';
import { ApiError } from './api-error';
import { timedFetch } from './timed-fetch';

interface Options {
  token?: string;
  /** Makes a mutation take effect once, however often it is sent. */
  operationId?: string;
  /** Sent as `input.chunk` of a multipart call. The caller's signal is then the only deadline. */
  chunk?: Blob;
  /** The input's name for those bytes, if it is not `chunk`. */
  field?: string;
  signal?: AbortSignal;
}

async function multipart(operations: string, chunk: Blob, field = 'chunk'): Promise<FormData> {
  const form = new FormData();
  form.set('operations', operations);
  form.set('map', JSON.stringify({ chunk: [`variables.input.${field}`] }));
  // Safari 26.5 can send a file that is on disk as no bytes at all, with no error. Bytes in memory go whole.
  form.set('chunk', new Blob([await chunk.arrayBuffer()]), 'chunk');
  return form;
}

/** One GraphQL call without Apollo, for the session and the outbox, which also run in the service worker. */
export async function post<Data, Variables>(
  document: TypedDocumentNode<Data, Variables>,
  variables: Variables,
  { token, operationId, chunk, field, signal }: Options = {},
): Promise<Data> {
  const operations = JSON.stringify({ query: print(document), variables }, (_, value) =>
    value instanceof Blob ? null : value,
  );
  const response = await (chunk ? fetch : timedFetch)('/graphql', {
    method: 'POST',
    signal,
    body: chunk ? await multipart(operations, chunk, field) : operations,
    headers: {
      ...(chunk ? { 'apollo-require-preflight': 'true' } : { 'content-type': 'application/json' }),
      ...(token && { authorization: `Bearer ${token}` }),
      ...(operationId && { 'operation-id': operationId }),
    },
  });
  // A captive portal's or a proxy's page is not JSON, and throws here.
  const { data, errors }: { data?: Data; errors?: GraphQLFormattedError[] } = await response.json();
  if (errors?.[0]?.extensions?.code) throw new ApiError(errors[0]);
  if (!data) throw new TypeError('The reply did not come from our server.');
  return data;
}
