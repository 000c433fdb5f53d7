import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { ArchiveWriter } from '../../server/src/backup/archive-writer';
import { backup } from '../../server/src/commands/backup';
import { runCommand } from '../support/backups';
import { startRelay } from '../support/relay';
import { pdfBytes } from '../support/sample-files';
import { objectsOf } from '../support/stored-files';
import { useTestApp } from '../support/test-app';

const app = useTestApp();
let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'qs-backups-'))));
afterEach(() => rmSync(folder, { recursive: true }));

const backUp = (changes = {}) =>
  runCommand(() => backup({ ...app.server.platform.config, ...changes }, join(folder, 'today.qsb')));

test('the draft of a backup that was killed is named by the next, and left alone', async () => {
  const draft = join(folder, 'yesterday.qsb.0123abcd.partial');
  writeFileSync(draft, 'QSB1');
  const { said, refusal } = await backUp();
  expect([said, refusal]).toEqual([
    expect.stringContaining(`${draft} is from a backup that never finished.`),
    undefined,
  ]);
  expect(readdirSync(folder)).toEqual(['today.qsb', 'yesterday.qsb.0123abcd.partial']);
});

test.each(['object', 'rows'])('a database that goes away as it writes %s gets one line, and no draft', async (kind) => {
  await (await app.admin()).upload();
  const { databaseUrl } = app.server.platform.config;
  const relay = databaseUrl ? await startRelay(databaseUrl) : undefined;
  onTestFinished(async () => void (await relay?.stop()));
  const { add } = ArchiveWriter.prototype;
  vi.spyOn(ArchiveWriter.prototype, 'add').mockImplementation(async function (this: ArchiveWriter, head, body) {
    if (head.kind === kind) await (relay ? relay.leave() : app.server.stop());
    return add.call(this, head, body);
  });

  const { refusal } = await backUp({ databaseUrl: relay?.url }).finally(() => app.restart());
  expect(refusal).toMatch(/^The connection to the .*database.* was lost before the command finished\. Run it again\.$/);
  expect(readdirSync(folder)).toEqual([]);
});

test('a backup does not call itself good while it holds a file that no longer opens', async () => {
  const { file } = await (await app.admin()).upload(pdfBytes(3000), {}, 2000);
  const [, second] = objectsOf(app.data.env.DATA_DIR, file.id);
  const bytes = readFileSync(second!);
  bytes[500]! ^= 1;
  writeFileSync(second!, bytes);

  const { said, refusal } = await backUp();
  expect(said.match(/^Damaged in storage: .*/gm)).toEqual([expect.stringContaining(`${file.id}/2000-`)]);
  expect(refusal).toContain('keep your earlier backups');
  expect(readdirSync(folder)).toEqual(['today.qsb']);
});
