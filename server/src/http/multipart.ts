import type { Readable } from 'node:stream';
import { finished } from 'node:stream/promises';
import type { ApolloServerPlugin } from '@apollo/server';
import busboy, { type Busboy } from 'busboy';
import type { Request } from 'express';
import Upload from 'graphql-upload/Upload.mjs';
import objectPath from 'object-path';
import * as z from 'zod';
import { KIB, MIB, uploadLimits } from '#common/limits';
import type { Context } from '../graphql/context';
import { errorMessage } from '../platform/errors';

// Well above a chunk, so that one which is only somewhat too large reaches its resolver and gets a proper user error.
const REQUEST_BYTES = 2 * uploadLimits.chunkBytes + MIB;
// How far the sender may run ahead of the resolver. Past that the socket waits, which is what bounds the memory.
const READ_AHEAD_BYTES = 128 * KIB;

const TOO_LARGE = `The request is too large. Send a file in chunks of at most ${uploadLimits.chunkBytes / MIB} MiB.`;
const LAYOUT = 'A multipart request has "operations", then "map", then the one file that the map names.';

const operationSchema = z.looseObject({});
const mapSchema = z.record(z.string(), z.array(z.string()));

const sendersFault = (status: number, message: string): Error => Object.assign(new Error(message), { status });

const asSendersFault = (error: unknown): Error =>
  error instanceof Error && 'status' in error ? error : sendersFault(400, `${errorMessage(error)}. ${LAYOUT}`);

const statesTooMuch = (request: Request): boolean => Number(request.get('content-length')) > REQUEST_BYTES;

export const isMultipart = (request: Request): boolean => Boolean(request.is('multipart/form-data'));

/** A body of no stated length would otherwise be read for as long as it kept coming. */
function cutOffPastLimit(request: Request): void {
  let received = 0;
  request.on('data', (piece: Buffer) => {
    if ((received += piece.length) > REQUEST_BYTES) request.destroy();
  });
}

async function* bytesOf(file: Readable): AsyncGenerator<Buffer> {
  let length = 0;
  try {
    for await (const piece of file) {
      if ((length += piece.length) > uploadLimits.chunkBytes) throw sendersFault(413, TOO_LARGE);
      yield piece;
    }
  } catch (error) {
    throw asSendersFault(error);
  }
}

function readField<Value>(schema: z.ZodType<Value>, json: string): Value {
  const read = schema.safeParse(JSON.parse(json));
  if (!read.success) throw sendersFault(400, LAYOUT);
  return read.data;
}

/** A path may not lengthen a list. "ids.4000000000" would make one that GraphQL then walks from end to end. */
function place(upload: Upload, operation: object, path: string): void {
  const [key = '', ...above] = path.split('.').toReversed();
  const parent: unknown = objectPath.get(operation, above.toReversed());
  const isThere = Array.isArray(parent) ? /^\d+$/.test(key) && key in parent : parent?.constructor === Object;
  if (!isThere) throw sendersFault(400, LAYOUT);
  objectPath.set(parent as object, [key], upload);
}

/** Follows https://github.com/jaydenseric/graphql-multipart-request-spec, for one operation and one file. */
function operationFrom(parser: Busboy): Promise<object> {
  const upload = new Upload();
  let operation: object | undefined;
  let map: z.infer<typeof mapSchema> | undefined;

  return new Promise((resolve, reject) => {
    // Each promise keeps its first outcome, so this reaches only whoever is still waiting.
    function fail(error: unknown): void {
      reject(asSendersFault(error));
      upload.reject(asSendersFault(error));
    }

    function take(name: string, json: string): void {
      if (name === 'operations' && !operation) operation = readField(operationSchema, json);
      else if (name === 'map' && operation) {
        map = readField(mapSchema, json);
        if (Object.keys(map).length > 1) throw sendersFault(413, LAYOUT);
        for (const path of Object.values(map).flat()) place(upload, operation, path);
        resolve(operation);
      } else throw sendersFault(400, LAYOUT);
    }

    parser.on('field', (name, json, { valueTruncated }) => {
      if (valueTruncated) return fail(sendersFault(413, `The "${name}" part of the request is too large.`));
      try {
        take(name, json);
      } catch (error) {
        fail(error);
      }
    });
    parser.on('file', (name, file) => {
      // Its reader meets the error too, but there may never be one.
      file.on('error', fail);
      if (map && Object.hasOwn(map, name)) upload.resolve(bytesOf(file));
      else fail(sendersFault(400, LAYOUT));
    });
    parser.on('error', fail).on('close', () => fail(sendersFault(400, LAYOUT)));
  });
}

/**
 * Resolves with the operation as soon as that has arrived. Its file then comes off the socket as fast as the resolver
 * reads it, and touches no disk. Whatever the outcome, call `drain` before replying.
 */
export async function readMultipart(request: Request, fieldBytes: number): Promise<object> {
  if (!request.get('apollo-require-preflight') && !request.get('x-apollo-operation-name')) {
    throw sendersFault(400, 'A multipart request needs the apollo-require-preflight header.');
  }
  if (statesTooMuch(request)) throw sendersFault(413, TOO_LARGE);
  try {
    const limits = { fieldSize: fieldBytes, fields: 2, files: 1 };
    const parser = busboy({ headers: request.headers, limits, fileHwm: READ_AHEAD_BYTES });
    const operation = operationFrom(parser);
    finished(request).catch(() => parser.destroy(sendersFault(499, 'The sender left before the request was whole.')));
    cutOffPastLimit(request);
    request.pipe(parser);
    return await operation;
  } catch (error) {
    throw asSendersFault(error);
  }
}

/** Discards the rest of the body. A reply sent while a chunk is still arriving is one that browsers do not read. */
export async function drain(request: Request): Promise<void> {
  if (!isMultipart(request) || statesTooMuch(request)) return;
  cutOffPastLimit(request.unpipe());
  await finished(request.resume()).catch(() => undefined);
}

export const drainBeforeReplying: ApolloServerPlugin<Context> = {
  async requestDidStart({ contextValue: { request } }) {
    return isMultipart(request) ? { willSendResponse: () => drain(request) } : undefined;
  },
};
