// Given an installed package's command, works a sample season with it. `try-package.ts` runs this with no network.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { signInAdmin, testSettings } from '../support/people';
import { fileOf } from '../support/filed';
import { seededRandom } from '../support/seeded-random';
import { startServerProcess } from '../support/server-process';
import { slipsPdf } from '../support/slips/layouts';
import { photoOf } from '../support/slips/photo';
import { startMailbox } from '../support/smtp';
import { waitFor } from '../support/wait';
import { makeSampleSeason } from './sample-season';

const [mailbox, DATA_DIR] = [await startMailbox(), mkdtempSync(join(tmpdir(), 'qs-'))];
const server = await startServerProcess(
  { ...testSettings(mailbox), DATA_DIR, READ_DOCUMENTS: 'true' },
  process.argv[2],
);
try {
  for (const path of ['/', '/pricing', '/client-portal', '/service-worker.js']) {
    const { status } = await fetch(server.url + path);
    if (status !== 200) throw new Error(`${path} answered ${status}.`);
  }
  const { records } = await makeSampleSeason(server.url, mailbox);

  // A photo, unlike a PDF with its own text, needs the reader's models.
  const admin = await signInAdmin(server.url);
  const photo = await photoOf(await slipsPdf([{ kind: 'T4', taxYear: 2025 }]), seededRandom(3));
  const { file } = await admin.upload(photo, { name: 'IMG_0002.jpg', clientId: records.reply.clients.nodes[0].id });
  const { slips } = await waitFor(
    'the reading',
    () => fileOf(admin, file.id).then((read) => read.slips && read),
    120_000,
  );
  if (slips[0]?.kind !== 'T4') throw new Error('The photo of a T4 was not read as one.');
  if (/"level":"(?:error|fatal)"/.test(server.output.stderr)) throw new Error(server.output.stderr);
  console.log(`It took a season from slip to seal and payment, and read a photo as a ${slips[0].taxYear} T4.`);
} finally {
  await server.stop();
  await mailbox.stop();
  rmSync(DATA_DIR, { recursive: true, force: true });
}
