import { randomBytes, randomUUID } from 'node:crypto';
import fs from 'node:fs';
import type { FileHandle } from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS, MIB, MINUTE_MS } from '#common/limits';
import { type ApiClient, describeUpload } from '../support/api-client';
import { windowsProgram, zipOf } from '../support/ordinary-files';
import { pdfBytes, sha256 } from '../support/sample-files';
import { filesUnder } from '../support/stored-files';
import { useTestApp } from '../support/test-app';

const app = useTestApp();

/** All that an upload can leave behind. */
const footprint = async () => ({
  objects: filesUnder(app.data.env.DATA_DIR, 'files'),
  rows: await app.sql(`select (select count(*) from client_file) files, (select count(*) from file_chunk) chunks,
    (select count(*) from audit_event) events, (select count(*) from mail) mails`),
});

/** Records files as if they had been sent, since the limits are far more than a test can send. */
const pretendSent = ({ id }: ApiClient, count: number, size: number, agoMs: number) =>
  app.sql(
    `insert into client_file (id, owner_id, uploader_id, upload_id, batch_id, name, size, sha256, category, search_text, state,
       received_bytes, created_at, touched_at, received_at, announced_at)
     select gen_random_uuid(), $1, $1, gen_random_uuid(), 'earlier', 'earlier.pdf', $3, '', 'GENERAL', '', 'received',
       $3, $4, $4, $4, $4 from generate_series(1, $2)`,
    [id, count, size, new Date(+app.now() - agoMs)],
  );

const outcomes = (payloads: any[]) => payloads.map(({ userErrors }) => userErrors[0]?.code ?? 'accepted').toSorted();
const times = <T>(count: number, value: T) => Array<T>(count).fill(value);

test('exactly 104,857,600 bytes are accepted, and come back whole', async () => {
  const client = await app.client();
  const bytes = pdfBytes(104_857_600);
  const { file } = await client.upload(bytes);
  expect(file).toMatchObject({ size: 104_857_600, sha256: sha256(bytes) });
  expect((await client.download(file.id)).equals(bytes)).toBe(true);
});

const TYPES =
  'Please upload PDF, DOC, DOCX, XLS, XLSX, JPG, JPEG, PNG, or TXT files. CSV, OFX, QFX, QBO, HEIC, HEIF, JFIF, WebP and TIFF files are also accepted.';

test('each refusal names its cause, and leaves nothing behind', async () => {
  const client = await app.client();
  const pdf = pdfBytes(3000);
  const cases: [Buffer, object, string, string][] = [
    [pdf, { size: 104_857_601 }, 'FILE_TOO_LARGE', 'File "statement.pdf" is too large. Maximum file size is 100MB.'],
    [pdf, { size: 6 * 2 ** 30 }, 'FILE_TOO_LARGE', 'Maximum file size is 100MB.'],
    [Buffer.alloc(0), {}, 'FILE_EMPTY', 'File "statement.pdf" is empty.'],
    [pdf, { name: 'setup.pdf.exe' }, 'FILE_TYPE_NOT_ALLOWED', `File type "exe" is not allowed. ${TYPES}`],
    [Buffer.alloc(3000), { name: 'pdf' }, 'FILE_TYPE_NOT_ALLOWED', 'File type "unknown" is not allowed.'],
    [pdf, { sha256: 'f'.repeat(64) }, 'HASH_MISMATCH', 'was damaged on the way. Please send it again.'],
    [windowsProgram(), {}, 'FILE_CONTENT_MISMATCH', 'is named as a PDF file, but it is a program.'],
    [Buffer.concat([Buffer.from('\x7fELF'), pdf]), {}, 'FILE_CONTENT_MISMATCH', 'it is a program.'],
    [windowsProgram(), { name: 'a.txt' }, 'FILE_CONTENT_MISMATCH', 'it is a program.'],
    [Buffer.from('<html>Sign in to your bank'), {}, 'FILE_CONTENT_MISMATCH', 'it is plain text.'],
    [await zipOf(['a.pdf', pdf]), { name: 'a.docx' }, 'FILE_CONTENT_MISMATCH', 'it is a ZIP archive.'],
    [Buffer.alloc(3000), { name: 'a.jpg' }, 'FILE_CONTENT_MISMATCH', 'damaged or of another type'],
    [Buffer.from('Date,Amount', 'utf16le'), { name: 'a.csv' }, 'FILE_CONTENT_MISMATCH', 'save it as "CSV UTF-8"'],
    [pdf, { size: 10 }, 'SIZE_MISMATCH', 'runs past the size'],
    [pdf, { batchSize: 51 }, 'TOO_MANY_FILES', 'up to 50 files at a time'],
    [pdf, { notes: 'n'.repeat(501) }, 'INVALID_INPUT', 'Notes can have at most 500 characters.'],
    [pdf, { name: `${'n'.repeat(997)}.pdf` }, 'INVALID_INPUT', 'at most 1000 characters'],
    [pdf, { taxYear: 25 }, 'INVALID_INPUT', 'Tax year must be'],
    [pdf, { sha256: 'abc' }, 'INVALID_INPUT', '64 hexadecimal digits'],
    [pdf, { uploadId: '\0' }, 'INVALID_INPUT', 'uploadId must be a UUID.'],
  ];
  // All in one batch, which counts once against the five a minute however many of its files are refused.
  const batch = { batchId: randomUUID(), batchSize: 1 };
  const before = await footprint();
  for (const [bytes, details, code, message] of cases) {
    expect(await client.upload(bytes, { ...batch, ...details }, 1000)).toMatchObject({
      receivedBytes: 0,
      file: null,
      userErrors: [{ code, message: expect.stringContaining(message) }],
    });
    expect(await footprint()).toEqual(before);
  }
  expect((await client.upload(pdf, { ...batch, notes: 'n'.repeat(500) })).userErrors).toEqual([]);
});

describe('a full disk', async () => {
  const handle = await fs.promises.open(process.execPath);
  const fileHandles = Object.getPrototypeOf(handle);
  await handle.close();
  const full = () => Object.assign(new Error('no space left on device'), { code: 'ENOSPC' });
  const faults = {
    'is seen beforehand': () => vi.spyOn(fs.promises, 'statfs').mockResolvedValue({ bavail: 10, bsize: 4096 } as any),
    // As a real one does: it takes part of one write, and refuses the next.
    'fills while the object is written': () =>
      vi.spyOn(fileHandles, 'writev').mockImplementation(async function (this: FileHandle) {
        this.writeFile = () => Promise.reject(full());
        return this.write(randomBytes(100));
      }),
  };
  let fault: { mockRestore(): void } | undefined;
  const setFault = (next?: () => typeof fault) => {
    fault?.mockRestore();
    fault = next?.();
    syncBuiltinESMExports();
  };
  afterEach(() => setFault());

  test.each(Object.entries(faults))('that %s is named, and loses nothing acknowledged', async (_when, fill) => {
    const client = await app.client();
    const bytes = pdfBytes(MIB);
    const details = describeUpload(bytes);
    await client.sendChunk(details, 0, bytes.subarray(0, 1000));
    const before = await footprint();

    setFault(fill);
    const message = expect.stringContaining('run out of disk space');
    const userErrors = [{ code: 'STORAGE_FULL', message, retryAfterSeconds: 300 }];
    expect(await client.upload(bytes)).toMatchObject({ receivedBytes: 0, userErrors });
    expect(await client.sendChunk(details, 1000, bytes.subarray(1000))).toMatchObject({
      receivedBytes: 1000,
      userErrors,
    });
    setFault();
    expect(await footprint()).toEqual(before);
    expect(app.takeErrors()).toMatchObject(times(2, { msg: 'storage is full' }));

    const { file } = await client.sendChunk(details, 1000, bytes.subarray(1000));
    expect((await client.download(file.id)).equals(bytes)).toBe(true);
  });
});

// The embedded database runs transactions one at a time, so only PostgreSQL puts the locks to the test.
describe('parallel uploads', () => {
  const race = (client: ApiClient, count: number, size: number) => {
    const batchId = randomUUID();
    return Promise.all(times(count, size).map(() => client.upload(pdfBytes(size), { batchId })));
  };

  test('cannot pass the 5 GB quota, and can fill it to the byte', async () => {
    const client = await app.client();
    await pretendSent(client, 51, 100 * MIB, 2 * DAY_MS);
    await pretendSent(client, 1, 20 * MIB - 3000, 2 * DAY_MS);
    const sent = await race(client, 16, 1000);
    expect(outcomes(sent)).toEqual([...times(13, 'QUOTA_EXCEEDED'), ...times(3, 'accepted')]);
    const { storage } = await client.query('{ storage { usedBytes quotaBytes } }');
    expect(storage).toEqual({ usedBytes: 5 * 2 ** 30, quotaBytes: 5 * 2 ** 30 });
    expect((await client.upload(pdfBytes(), { size: 30 * MIB })).userErrors[0].message).toBe(
      'Storage limit exceeded. You can store a maximum of 5120MB. You currently have 5120MB and are trying to upload 30MB more.',
    );

    await client.mutate('fileWithdraw', { id: sent.find(({ file }) => file).file.id });
    expect(outcomes(await race(client, 2, 1000))).toEqual(['QUOTA_EXCEEDED', 'accepted']);
  });

  test('cannot pass 400 in a rolling day, and are told when there is room', async () => {
    const client = await app.client();
    await pretendSent(client, 10, 1, DAY_MS + 1000);
    await pretendSent(client, 397, 1, 23 * HOUR_MS);
    expect(outcomes(await race(client, 16, 1000))).toEqual([
      ...times(13, 'DAILY_LIMIT_EXCEEDED'),
      ...times(3, 'accepted'),
    ]);
    const [{ message, retryAfterSeconds }] = (await client.upload()).userErrors;
    expect(message).toBe(
      'Daily rate limit exceeded. You can only upload 400 files per day. Please wait before uploading more files.',
    );
    expect(retryAfterSeconds).toBeGreaterThan(3500);
    expect(retryAfterSeconds).toBeLessThanOrEqual(3600);
    app.advance(retryAfterSeconds * 1000);
    expect((await (await client.signIn()).upload()).userErrors).toEqual([]);
  });

  test('cannot pass 50 in a batch', async () => {
    const client = await app.client();
    await pretendSent(client, 48, 1, 0);
    const sent = await Promise.all(times(6, 0).map(() => client.upload(pdfBytes(), { batchId: 'earlier' })));
    expect(outcomes(sent)).toEqual([...times(4, 'TOO_MANY_FILES'), ...times(2, 'accepted')]);
  });
});

test('a sixth batch in a minute blocks new ones for ten, while those under way go on', async () => {
  const client = await app.client();
  const batchId = randomUUID();
  for (const details of [{ batchId }, {}, {}, {}, {}])
    expect((await client.upload(pdfBytes(), details)).file).toBeTruthy();
  const message = 'Too many uploads in one minute. Please try again in 10 minutes.';
  expect((await client.upload()).userErrors).toMatchObject([{ code: 'RATE_LIMITED', message, retryAfterSeconds: 600 }]);
  expect((await client.upload(pdfBytes(), { batchId })).file).toBeTruthy();

  await app.restart();
  client.url = app.server.url;
  app.advance(9 * MINUTE_MS);
  expect(outcomes([await client.upload()])).toEqual(['RATE_LIMITED']);
  app.advance(MINUTE_MS);
  expect(outcomes([await client.upload()])).toEqual(['accepted']);
});

test('with the feature off, the server says so and refuses uploads, but files can still be read', async () => {
  const client = await app.client();
  const { file } = await client.upload();
  await app.restart({ ENABLE_FILE_UPLOAD: 'false' });
  client.url = app.server.url;
  expect((await (await client.fetch('/settings.json')).json()).features.fileUpload).toBe(false);
  expect((await client.upload()).userErrors).toMatchObject([{ code: 'FEATURE_DISABLED' }]);
  expect(sha256(await client.download(file.id))).toBe(file.sha256);
});
