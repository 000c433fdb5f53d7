import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Request, Response } from 'express';
import { hashToken } from '../../platform/tokens';

const PACKERS = {
  // The best setting takes three times as long, which the first visitor after a save would wait for, and saves 2%.
  br: (bytes: Buffer) => promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: 10 } }),
  gzip: (bytes: Buffer) => promisify(gzip)(bytes, { level: 9 }),
};

type Encoding = keyof typeof PACKERS;

/** A reply that was made from the site's content, and is kept for as long as that stays the same. */
export interface MadeFile {
  type: string;
  bytes: Buffer;
  hash: string;
  packed: Partial<Record<Encoding, Promise<Buffer>>>;
  headers: Record<string, string>;
}

export function made(type: string, content: string | Buffer, headers: Record<string, string> = {}): MadeFile {
  const bytes = Buffer.from(content);
  return { type, bytes, hash: createHash('sha256').update(bytes).digest('hex'), packed: {}, headers };
}

/** The tag comes from the bytes alone, so every process gives the same one. */
export async function sendMade(request: Request, response: Response, file: MadeFile): Promise<void> {
  // A browser that is told "not modified" may keep a page's old policy, so a new policy makes a new page.
  const tag = hashToken(`${file.hash} ${response.getHeader('content-security-policy')}`);
  response.type(file.type).set({ ...file.headers, etag: `W/"${tag}"`, 'cache-control': 'no-cache' });
  if (file.type === 'png') return void response.send(file.bytes);
  response.vary('Accept-Encoding');
  const encoding = (['br', 'gzip'] as const).find((name) => request.acceptsEncodings(name));
  if (!encoding || request.fresh) return void response.send(file.bytes);
  const packed = await (file.packed[encoding] ??= PACKERS[encoding](file.bytes));
  response.set('content-encoding', encoding).send(packed);
}
