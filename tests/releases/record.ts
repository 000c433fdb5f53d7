import { copyFile, mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import manifest from '../../package.json' with { type: 'json' };
import { createTestData } from '../support/database';
import { testSettings } from '../support/people';
import { migrationHashes, releaseFolder, root } from '../support/releases';
import { runCli, startServerProcess } from '../support/server-process';
import { type Mailbox, startMailbox } from '../support/smtp';
import { makeSampleData } from './sample-data';
import { makeSampleInvoices } from './sample-invoices';
import { makeSamplePhone } from './sample-phone';
import { makeSampleSeason } from './sample-season';

const folder = releaseFolder(manifest.version);
const keep = (name: string, value: object) => writeFile(join(folder, name), `${JSON.stringify(value, null, 2)}\n`);

/** Fills a new installation, and keeps its backup and what `fill` returned under this name. */
async function record(name: string, fill: (url: string, mailbox: Mailbox) => Promise<any>, withPhone = false) {
  const mailbox = await startMailbox();
  // Always the embedded database, so that the tests on PostgreSQL prove the move from a trial.
  const data = await createTestData('');
  const settings = {
    ...testSettings(mailbox),
    ...data.env,
    ENABLE_CHAT: 'false',
    READ_DOCUMENTS: String(name === 'season'),
  };
  const server = await startServerProcess(settings);
  try {
    const sample = await fill(server.url, mailbox);
    const backup = join(data.env.DATA_DIR, 'sample.qsb');
    const { code, stderr } = await runCli(['backup', backup], settings);
    if (code !== 0) throw new Error(stderr);
    await copyFile(backup, join(folder, `${name}.qsb`));
    await keep(`${name}.json`, sample);
    if (!withPhone) return;
    // It holds the same encrypted megabyte twice, which Brotli's window is long enough to see.
    const phone = JSON.stringify(await makeSamplePhone(server.url, sample.client));
    await writeFile(join(folder, 'phone.json.br'), brotliCompressSync(phone));
  } finally {
    await server.stop();
    await mailbox.stop();
    await data.remove();
  }
}

await mkdir(folder, { recursive: true });
await record('sample', makeSampleData, true);
await record('invoices', makeSampleInvoices);
await record('season', makeSampleSeason);
await copyFile(join(root, 'schema.graphql'), join(folder, 'schema.graphql'));
await keep('migrations.json', migrationHashes());
console.log(`Recorded release ${manifest.version} in ${folder}. Commit that folder.`);
process.exit();
