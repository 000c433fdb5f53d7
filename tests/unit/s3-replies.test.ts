import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { examineServices } from '../../server/src/doctor/services';
import { readConfig } from '../../server/src/platform/config';
import { S3Storage } from '../../server/src/platform/storage/s3-storage';
import { StorageFullError } from '../../server/src/platform/storage/storage';

// A stand-in for the replies of AWS and Backblaze that SeaweedFS, in tests/deployment, cannot be made to give.
const objects = new Map<string, Buffer>();
let bucket: { refusals: [number, string][]; puts: number; locked?: boolean; versionId?: string };
beforeEach(() => void (bucket = { refusals: [], puts: 0 }));

const server = createServer(async (request, response) => {
  const { pathname, searchParams } = new URL(request.url!, 'http://127.0.0.1');
  const [key, body] = [pathname.replace('/sample/', ''), await buffer(request)];
  const refuse = (status: number, code: string) =>
    response.writeHead(status).end(`<Error><Code>${code}</Code></Error>`);
  if (request.method === 'PUT') {
    bucket.puts++;
    const refusal = bucket.refusals.shift();
    if (refusal) return refuse(...refusal);
    const md5 = createHash('md5').update(body).digest('base64');
    if (bucket.locked && request.headers['content-md5'] !== md5) return refuse(400, 'InvalidRequest');
    objects.set(key, body);
  }
  if (request.method === 'DELETE') objects.delete(key);
  if (bucket.versionId) response.setHeader('x-amz-version-id', bucket.versionId);
  const prefix = searchParams.get('prefix');
  if (!prefix) return response.end(request.method === 'GET' ? objects.get(key) : '');
  const keys = [...objects.keys()].filter((name) => name.startsWith(prefix));
  return response.end(`<ListBucketResult>${keys.map((name) => `<Key>${name}</Key>`).join('')}</ListBucketResult>`);
}).listen(0, '127.0.0.1');
await once(server, 'listening');
afterAll(() => void server.close().closeAllConnections());

const config = readConfig({
  DATA_DIR: tmpdir(),
  S3_ENDPOINT: `http://127.0.0.1:${server.address().port}`,
  S3_BUCKET: 'sample',
  S3_ACCESS_KEY_ID: 'sample',
  S3_SECRET_ACCESS_KEY: 'sample',
});
const storage = new S3Storage(config.s3!);
const put = () => storage.put('folder', '0-a', Readable.from([Buffer.from('sam'), Buffer.from('ple')]));

test.each<[number, string]>([
  [400, 'RequestTimeout'],
  [409, 'OperationAborted'],
  [400, 'IncompleteBody'],
  [400, 'BadDigest'],
  [408, ''],
  [503, 'SlowDown'],
])('%i %s is tried again', async (status, code) => {
  bucket.refusals.push([status, code]);
  await put();
  expect([bucket.puts, String(await buffer(storage.get('folder', '0-a')))]).toEqual([2, 'sample']);
});

test('403 AccessDenied is not', async () => {
  bucket.refusals.push([403, 'AccessDenied']);
  await expect(put()).rejects.toThrow('403 AccessDenied');
  expect(bucket.puts).toBe(1);
});

test('a bucket with Object Lock takes an upload', async () => {
  bucket.locked = true;
  await put();
  expect(await storage.list('folder')).toEqual(['0-a']);
});

test('a bucket that refuses uploads is not ready until it takes one, and a healthy one is not written to', async () => {
  bucket.refusals.push([403, 'QuotaExceeded'], [403, 'QuotaExceeded']);
  await expect(put()).rejects.toThrow(StorageFullError);
  await expect(storage.checkWritable()).rejects.toThrow(StorageFullError);
  await storage.checkWritable();
  await storage.checkWritable();
  expect([bucket.puts, await storage.list('readiness')]).toEqual([3, []]);
});

test.each([
  ['3HL4kqtJlcpXroDT', 'note', 'keeps versions'],
  ['null', 'ok', 'Wrote, read and removed'],
  [undefined, 'ok', 'Wrote, read and removed'],
])('`doctor` on a bucket whose version id is %s: %s', async (versionId, status, detail) => {
  bucket.versionId = versionId;
  expect(await examineServices(config, storage)).toContainEqual({
    subject: 'Storage',
    status,
    detail: expect.stringContaining(detail),
  });
});
