import { createHash } from 'node:crypto';
import { type IncomingMessage, request as httpRequest } from 'node:http';
import { request as httpsRequest } from 'node:https';
import { pipeline, type Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { AwsV4Signer } from 'aws4fetch';
import { SECOND_MS } from '#common/limits';
import type { S3Config } from '../config';

const STALL_MS = 30 * SECOND_MS;
const EMPTY_SHA256 = createHash('sha256').digest('hex');

export interface S3Request {
  method: 'GET' | 'HEAD' | 'PUT' | 'DELETE';
  /** Without one, the request is about the bucket. */
  key?: string;
  query?: Record<string, string>;
  headers?: Record<string, string>;
  /** The hash is signed, so the server refuses a body that changed on the way. */
  body?: { open: () => Readable; length: number; sha256: string };
}

/** A refusal by the S3 server, with its own code, such as NoSuchKey. */
export class S3Error extends Error {
  constructor(
    readonly httpStatus: number,
    readonly code: string,
  ) {
    super(`The S3 server answered ${httpStatus} ${code}`.trim());
  }
}

const ENTITIES: Record<string, string> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

/** The text of each element with this name. The few that we read have no attributes and no children. */
export function xmlValues(xml: string, name: string): string[] {
  return [...xml.matchAll(new RegExp(`<${name}>([^<]*)</${name}>`, 'g'))].map(([, value = '']) =>
    value.replace(/&(\w+);/g, (whole, entity: string) => ENTITIES[entity] ?? whole),
  );
}

/**
 * Signed, path-style requests to one bucket. AWS's SDK is not used, because it looks for an endpoint and credentials
 * in the environment, the home folder and a metadata service. This reaches only the address it is given.
 */
export class S3Client {
  private readonly signingKeys = new Map<string, ArrayBuffer>();

  constructor(private readonly config: S3Config) {}

  /** Resolves with a successful reply, whose body the caller must read. A redirect is a refusal, and is not followed. */
  async send({ method, key, query, headers, body }: S3Request): Promise<IncomingMessage> {
    const { endpoint, bucket, region, accessKeyId, secretAccessKey } = this.config;
    const address = new URL(key ? `${bucket}/${key}` : bucket, endpoint.replace(/\/?$/, '/'));
    address.search = new URLSearchParams(query).toString();
    const signed = await new AwsV4Signer({
      method,
      url: address.href,
      headers: { ...headers, 'x-amz-content-sha256': body?.sha256 ?? EMPTY_SHA256 },
      service: 's3',
      region,
      accessKeyId,
      secretAccessKey,
      cache: this.signingKeys,
    }).sign();

    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const request = (address.protocol === 'https:' ? httpsRequest : httpRequest)(address, {
        method,
        headers: { ...Object.fromEntries(signed.headers), ...(body && { 'content-length': body.length }) },
        timeout: STALL_MS,
      });
      request.on('response', resolve).on('error', reject);
      request.on('timeout', () => request.destroy(new Error('The S3 server stopped answering')));
      if (body) pipeline(body.open(), request, (error) => error && reject(error));
      else request.end();
    });
    const status = response.statusCode ?? 0;
    if (status < 300) return response;
    throw new S3Error(status, xmlValues(await text(response), 'Code')[0] ?? '');
  }
}
