import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, inject, test } from 'vitest';
import { MIB } from '#common/limits';
import { ApiClient, describeUpload } from '../support/api-client';
import { type Cluster, startCluster } from '../support/cluster';
import { beginChunk } from '../support/partial-request';
import { enrolClient, newEmail, signInAdmin } from '../support/people';
import { pdfBytes } from '../support/sample-files';
import { filesUnder } from '../support/stored-files';
import { waitFor } from '../support/wait';

let cluster: Cluster;
let admin: ApiClient;

beforeAll(async () => {
  cluster = await startCluster(process.env.TEST_DATABASE_URL!, inject('bucket'));
  admin = await signInAdmin(cluster.apps[0]!.url);
});
afterAll(() => cluster?.stop());

/** The same person, sent to one process or the other. */
const at = (turn: number, person: ApiClient) =>
  Object.assign(new ApiClient(''), person, { url: cluster.apps[turn % 2]!.url });
const times = <T>(count: number, work: (turn: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, turn) => work(turn)));
const codes = (payloads: any[]) => payloads.map(({ userErrors }) => userErrors[0]?.code ?? 'accepted').toSorted();

async function probe(path: string) {
  const reply = await fetch(cluster.apps[0]!.url + path);
  return [reply.status, (await reply.json()).failing];
}

test('two processes that start together on an empty database migrate it once', async () => {
  const applied = await cluster.sql('select name from migration');
  expect(new Set(applied.map(({ name }) => name)).size).toBe(applied.length);
  expect(await cluster.sql("select from account where email = 'admin@example.com'")).toHaveLength(1);
  const logged = cluster.apps.flatMap(({ output }) => output.stderr.split('\n').filter(Boolean));
  expect(logged.filter((line) => !line.startsWith('{"level":"info"'))).toEqual([]);
});

test('an upload alternates between them, and either serves it from the bucket', async () => {
  const client = await enrolClient(admin, cluster.mailbox);
  const bytes = pdfBytes(2 * MIB);
  const details = describeUpload(bytes);
  let reply: any;
  for (let turn = 0; turn < 4; turn++) {
    const offset = (turn * MIB) / 2;
    reply = await at(turn, client).sendChunk(details, offset, bytes.subarray(offset, offset + MIB / 2));
    expect(reply.receivedBytes).toBe(offset + MIB / 2);
  }
  for (const turn of [0, 1]) {
    expect((await at(turn, client).download(reply.file.id)).equals(bytes)).toBe(true);
    expect(filesUnder(cluster.settingsOf(turn).DATA_DIR, 'files')).toEqual([]);
  }

  const twins = describeUpload(bytes);
  const receipts = await times(4, (turn) => at(turn, client).sendChunk(twins, 0, bytes));
  expect(new Set(receipts.map(({ file }) => file.id)).size).toBe(1);
});

test('the limits on guesses, batches and storage hold across them', async () => {
  const [hasty, hoarder] = await times(2, () => enrolClient(admin, cluster.mailbox));
  const guess = { email: hasty!.email, password: 'not the password at all' };
  const guesses = await times(8, (turn) => at(turn, hasty!).mutate('sessionCreate', guess));
  expect(codes(guesses)).toEqual([...Array(5).fill('INVALID_CREDENTIALS'), ...Array(3).fill('RATE_LIMITED')]);

  const batches = await times(8, (turn) => at(turn, hasty!).upload());
  expect(codes(batches)).toEqual([...Array(3).fill('RATE_LIMITED'), ...Array(5).fill('accepted')]);

  // A first chunk reserves its whole file's room, and 51 files of 100 MiB fit in the quota.
  const batchIds = [randomUUID(), randomUUID()];
  const reservations = await times(54, (turn) => {
    const details = describeUpload(pdfBytes(), { size: 100 * MIB, batchId: batchIds[turn < 27 ? 0 : 1] });
    return at(turn, hoarder!).sendChunk(details, 0, pdfBytes());
  });
  expect(codes(reservations)).toEqual([...Array(3).fill('QUOTA_EXCEEDED'), ...Array(51).fill('accepted')]);
});

test('each mail goes once, although both take from the queue', async () => {
  const emails = Array.from({ length: 12 }, () => newEmail());
  const { mail } = cluster.relays;
  mail.stall();
  mail.cut();
  await times(emails.length, (turn) =>
    at(turn, admin).mutate('invitationSend', { email: emails[turn], firstName: 'Sample', lastName: 'Client' }),
  );
  // One process has at most three in hand.
  await waitFor('both processes to be sending', () => mail.stalled() === 6);
  // Work that is slow, but alive, keeps its claim.
  const claims = () => cluster.sql('select claimed_until from mail where claimed_until is not null order by id');
  const before = await claims();
  expect(before).toHaveLength(6);
  await waitFor('the claims to be renewed', async () =>
    (await claims()).every((claim, index) => claim.claimed_until > before[index].claimed_until),
  );
  mail.comeBack();
  await waitFor('the mail', async () => (await cluster.sql("select from mail where status <> 'sent'")).length === 0);
  expect(emails.map((email) => cluster.mailbox.to(email).length)).toEqual(emails.map(() => 1));
  expect(await cluster.sql('select from mail where attempts <> 1')).toEqual([]);
});

test.each(['database', 'storage'] as const)('without its %s a process is alive but not ready', async (service) => {
  expect(await probe('/readyz')).toEqual([200, undefined]);
  cluster.relays[service].leave();
  expect([await probe('/healthz'), await probe('/readyz')]).toEqual([
    [200, undefined],
    [503, [service]],
  ]);
  cluster.relays[service].comeBack();
  await waitFor('it to be ready again', async () => (await probe('/readyz'))[0] === 200);
});

test('a process that is told to stop takes no new request, and finishes the one it has', async () => {
  const client = await enrolClient(admin, cluster.mailbox);
  const bytes = pdfBytes(MIB);
  const details = describeUpload(bytes);
  const begun = await beginChunk(client, details, 0, bytes);
  const known = 'select from client_file where upload_id = $1';
  await waitFor('the request to be in hand', async () => (await cluster.sql(known, [details.uploadId])).length > 0);

  const stopped = cluster.apps[0]!.stop();
  await waitFor('the port to close', () =>
    probe('/readyz').then(
      () => false,
      () => true,
    ),
  );
  const { file } = await begun.finish();
  expect(await stopped).toBe(0);
  expect((await at(1, client).download(file.id)).equals(bytes)).toBe(true);
});
