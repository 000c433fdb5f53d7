import { pipeline } from 'node:stream/promises';
import contentDisposition from 'content-disposition';
import type { Response } from 'express';
import { errorCode } from '../platform/errors';

interface Download {
  name: string;
  mediaType: string | null;
  size?: number;
}

type Body = AsyncIterable<Buffer | string>;

function headersFor({ name, mediaType, size }: Download): Map<string, string> {
  const filename = name.replace(/[\\/]/g, '_');
  const headers = new Map([
    ['content-type', mediaType ?? 'application/octet-stream'],
    // An ASCII fallback makes every other name travel as `filename*`, which all browsers read as UTF-8.
    ['content-disposition', contentDisposition(filename, { fallback: filename.replace(/[^ -~]/gu, '_') })],
    // Should a browser ever show the file, nothing in it runs, and it has no origin.
    ['content-security-policy', "sandbox; default-src 'none'; frame-ancestors 'none'"],
    ['cache-control', 'no-store'],
  ]);
  return size === undefined ? headers : headers.set('content-length', String(size));
}

/**
 * Streams a private file. A failure before the first piece is an ordinary error reply, and one after it cuts the
 * connection, so a damaged file never passes for a whole one. A HEAD request opens nothing.
 */
export async function sendDownload(response: Response, download: Download, open: () => Promise<Body>): Promise<void> {
  if (response.req.method === 'HEAD') return void response.setHeaders(headersFor(download)).end();
  const pieces = (await open())[Symbol.asyncIterator]();
  try {
    const first = await pieces.next();
    response.setHeaders(headersFor(download));
    if (!first.done) response.write(first.value);
    await pipeline({ [Symbol.asyncIterator]: () => pieces }, response);
  } catch (error) {
    // The person cancelled, or lost their signal.
    if (!['ERR_STREAM_PREMATURE_CLOSE', 'ERR_STREAM_UNABLE_TO_PIPE'].includes(errorCode(error) ?? '')) throw error;
  } finally {
    await pieces.return?.();
  }
}
