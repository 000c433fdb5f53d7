import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { Agent, request } from 'node:http';
import { uploadLimits } from '#common/limits';
import type { ChunkSizer } from '../../../client/src/features/documents/sending/chunk-sizer';
import { type ApiClient, FILE_UPLOAD } from '../../support/api-client';

// `fetch` would spend more of the machine's two cores than the servers that it measures.
const agent = new Agent({ keepAlive: true });

export async function send(url: string, method: string, headers: object, ...parts: Buffer[]) {
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  const outgoing = request(url, { agent, method, headers: { ...headers, 'content-length': length } });
  for (const part of parts) outgoing.write(part);
  const [reply] = await once(outgoing.end(), 'response');
  const pieces: Buffer[] = [];
  await once(
    reply.on('data', (piece: Buffer) => pieces.push(piece)),
    'end',
  );
  const text = Buffer.concat(pieces).toString();
  if (reply.statusCode >= 300 || text.startsWith('{"errors"'))
    throw new Error(`${url} answered ${reply.statusCode} ${text}`);
  return { headers: reply.headers, text };
}

/** Returns what asks this of the app, as this person, each time that it is called. */
export function asking({ url, token }: Pick<ApiClient, 'url' | 'token'>, operation: object) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const body = Buffer.from(JSON.stringify(operation));
  return async () => (await send(`${url}/graphql`, 'POST', headers, body)).text;
}

const UPLOAD = FILE_UPLOAD.replace('receivedBytes', 'receivedBytes waitedMs');

/**
 * Sends a file in the largest chunks, one after another. `described` is from `describeUpload`. With a sizer it sends as
 * a device does, and a chunk that the device would have given up on throws.
 */
export async function upload(
  { url, token }: ApiClient,
  bytes: Buffer,
  described: { sha256: string },
  sizer?: ChunkSizer,
) {
  const boundary = `----WebKitFormBoundary${randomBytes(8).toString('hex')}`;
  const headers = {
    authorization: `Bearer ${token}`,
    'apollo-require-preflight': 'true',
    'content-type': `multipart/form-data; boundary=${boundary}`,
  };
  const part = (name: string, rest: string) => `--${boundary}\r\ncontent-disposition: form-data; name="${name}"${rest}`;
  for (let offset = 0; ;) {
    const operation = { query: UPLOAD, variables: { input: { ...described, offset, chunk: null } } };
    const head =
      part('operations', `\r\n\r\n${JSON.stringify(operation)}\r\n`) +
      part('map', '\r\n\r\n{"0":["variables.input.chunk"]}\r\n') +
      part('0', '; filename="chunk"\r\n\r\n');
    const chunk = bytes.subarray(offset, offset + (sizer?.bytes ?? uploadLimits.chunkBytes));
    const started = performance.now();
    const { text } = await send(
      `${url}/graphql`,
      'POST',
      headers,
      Buffer.from(head),
      chunk,
      Buffer.from(`\r\n--${boundary}--`),
    );
    const { file, receivedBytes, waitedMs, userErrors } = JSON.parse(text).data.fileUpload;
    const ms = performance.now() - started;
    if (sizer && ms > sizer.patienceMs) throw new Error(`A chunk took ${Math.round(ms)} ms.`);
    sizer?.sent(chunk.length, ms, waitedMs);
    if (file?.sha256 === described.sha256) return file;
    if (userErrors.length > 0 || receivedBytes === offset) throw new Error(`The upload failed: ${text}`);
    offset = receivedBytes;
  }
}
