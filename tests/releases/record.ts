import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import { createTestData } from '../support/database';
import { testSettings } from '../support/people';
import { migrationHashes, releaseFolder, root } from '../support/releases';
import { runCli, startServerProcess } from '../support/server-process';
import { startMailbox } from '../support/smtp';
import { makeSampleData } from './sample-data';
import { makeSamplePhone } from './sample-phone';

const folder = releaseFolder(manifest.version);
const keep = (name: string, value: object) => writeFile(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);

const mailbox = await startMailbox();
// Always the embedded database, so that the tests on PostgreSQL prove the move from a trial.
const data = await createTestData('');
const settings = { ...testSettings(mailbox), ...data.env, ENABLE_CHAT: 'false' };
const server = await startServerProcess(settings);
try {
  const sample = await makeSampleData(server.url, mailbox);
  const backup = join(data.env.DATA_DIR, 'sample.qsb');
  const { code, stderr } = await runCli(['backup', backup], settings);
  if (code !== 0) throw new Error(stderr);
  const phone = await makeSamplePhone(server.url, sample.client);

  const hashes = migrationHashes();
  await mkdir(folder, { recursive: true });
  await copyFile(backup, join(folder, 'sample.qsb'));
  await copyFile(join(root, 'schema.graphql'), join(folder, 'schema.graphql'));
  await keep('sample.json', sample);
  await keep('phone.json', phone);
  await keep('migrations.json', hashes);
  console.log(`Recorded release ${manifest.version} in ${folder}. Commit that folder.`);
} finally {
  await server.stop();
  await mailbox.stop();
  await data.remove();
}
process.exit();
