import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MIB } from '#common/limits';
import { describeUpload } from '../support/api-client';
import { createTestData } from '../support/database';
import { uploadLogo } from '../support/invoices';
import { beginChunk } from '../support/partial-request';
import { signInAdmin, testSettings } from '../support/people';
import { startServerProcess } from '../support/server-process';
import { startMailbox } from '../support/smtp';
import { filesHolding, filesUnder } from '../support/stored-files';
import { waitFor } from '../support/wait';

const SECRET = 'Sample account 000-111-222';
const PREVIEW = 'mutation ($input: ClientImportPreviewInput!) { clientImportPreview(input: $input) { __typename } }';

test('no uploaded byte reaches any file unencrypted, whether it is accepted, refused or cut off by a crash', async () => {
  const [mailbox, data] = [await startMailbox(), await createTestData()];
  const { DATA_DIR } = data.env;
  const TMPDIR = join(DATA_DIR, 'temp');
  mkdirSync(TMPDIR);
  const NODE_OPTIONS = `--import=${new URL('../support/watch-writes.mjs', import.meta.url)}`;
  const watching = { TMPDIR, NODE_OPTIONS, WATCHED_TEXT: SECRET };
  const server = await startServerProcess({ ...testSettings(mailbox), ...data.env, ...watching });
  onTestFinished(async () => {
    await server.stop('SIGKILL');
    await Promise.all([mailbox.stop(), data.remove()]);
  });

  const admin = await signInAdmin(server.url);
  const bytes = Buffer.alloc(3 * MIB, `${SECRET}\n`);
  const { file } = await admin.upload(bytes, { name: 'ledger.txt' }, 2 * MIB);
  expect((await admin.download(file.id)).equals(bytes)).toBe(true);
  expect((await admin.upload(bytes, { name: 'ledger.exe' })).userErrors).toHaveLength(1);
  expect((await uploadLogo(admin, bytes)).userErrors).toHaveLength(1);
  expect((await admin.multipart(PREVIEW, {}, bytes.subarray(0, 5000), 'file')).status).toBe(200);

  await beginChunk(admin, describeUpload(bytes, { name: 'half.txt' }), 0, bytes);
  await waitFor('a half-written object', () => filesUnder(DATA_DIR, 'files').length === 3);
  await server.stop('SIGKILL');

  expect(server.output.stderr).not.toContain('PLAIN TEXT');
  expect(filesHolding(DATA_DIR, SECRET)).toEqual([]);
  expect(filesUnder(TMPDIR)).toEqual([]);
});
