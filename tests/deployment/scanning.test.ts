import { afterAll, beforeEach, expect, test } from 'vitest';
import { MIB, MINUTE_MS } from '#common/limits';
import { clamdScanner } from '../../server/src/platform/scanner/clamd-scanner';
import type { ApiClient } from '../support/api-client';
import { FINDING, markedPdf, prepareClamd } from '../support/clamd';
import { pdfBytes } from '../support/sample-files';
import { useTestApp } from '../support/test-app';
import { unzip } from '../support/unzip';
import { waitFor } from '../support/wait';

const clamd = await prepareClamd();
const app = useTestApp({ CLAMD_URL: clamd.url });
beforeEach(() => clamd.start());
afterAll(clamd.remove);

const stateOf = async (person: ApiClient, id: string) =>
  (await person.query('query ($id: ID!) { file(id: $id) { scanState } }', { id })).file.scanState;

async function verdict(person: ApiClient, id: string) {
  await waitFor(
    'a verdict',
    async () => (await app.sql('select from client_file where id = $1 and scan_verdict is null', [id])).length === 0,
  );
  return stateOf(person, id);
}

async function expectHeld(people: ApiClient[], id: string) {
  for (const person of people) {
    for (const path of [id, `${id}?preview`, `archive.zip?ids=${id}`]) {
      const response = await person.fetch(`/files/${path}`);
      expect([response.status, await response.text()]).toEqual([423, expect.stringContaining('virus')]);
    }
  }
}

const actionsOn = async (id: string) =>
  (await app.sql('select action from audit_event where file_id = $1 order by created_at', [id])).map(
    (row) => row.action,
  );

test('a clean file is released whole, and an infected one is quarantined and reported to both sides', async () => {
  const [client, admin] = [await app.client({ firstName: 'Marked' }), await app.admin()];
  const bytes = pdfBytes(MIB);
  const { file: clean } = await client.upload(bytes, { name: 'clean.pdf' });
  // The marker straddles two chunks.
  const { file: bad } = await client.upload(markedPdf(600_000, 299_990), { name: 'bad.pdf' }, 300_000);
  expect([await verdict(client, clean.id), await verdict(client, bad.id)]).toEqual(['CLEAN', 'INFECTED']);
  expect((await admin.download(clean.id)).equals(bytes)).toBe(true);
  await expectHeld([client, admin], bad.id);
  expect((await (await app.client()).fetch(`/files/${bad.id}`)).status).toBe(404);

  const archive = new Map(await unzip(await admin.fetch(`/files/archive.zip?client=${client.id}`)));
  expect([...archive.keys()]).toEqual(['FILES LEFT OUT.txt', 'Marked Client/No year/clean.pdf']);
  expect(String(archive.get('FILES LEFT OUT.txt'))).toMatch(/^bad\.pdf: .*quarantine/);

  expect((await app.mailbox.waitFor(client.email, /quarantined/)).text).toContain('bad.pdf');
  expect((await app.mailbox.waitFor(admin.email, /from Marked Client was quarantined/)).text).toContain(FINDING);
  expect(await app.sql("select account_id, detail from security_event where kind = 'file_infected'")).toEqual([
    { account_id: client.id, detail: `${FINDING} in file ${bad.id}` },
  ]);
  expect(await actionsOn(bad.id)).toEqual(['FILE_UPLOADED', 'FILE_QUARANTINED']);
});

test("the firm's files are scanned too, and the client's mail does not name them", async () => {
  const [client, admin] = [await app.client(), await app.admin()];
  const { file } = await admin.upload(markedPdf(), { clientId: client.id, name: 'Return.pdf' });
  expect(await verdict(client, file.id)).toBe('INFECTED');
  await expectHeld([client, admin], file.id);
  expect((await app.mailbox.waitFor(client.email, /quarantined/)).text).not.toContain('Return');
});

test("an invoice's attachment is accepted only once it is known to be clean", async () => {
  const admin = await app.admin();
  const attach = (bytes: Buffer) => admin.upload(bytes, { asAttachment: true });
  expect((await attach(pdfBytes())).file).toBeTruthy();
  expect(await attach(markedPdf())).toMatchObject({ file: null, userErrors: [{ code: 'FILE_INFECTED' }] });
  await clamd.stop();
  expect(await attach(pdfBytes())).toMatchObject({ file: null, userErrors: [{ code: 'FILE_NOT_SCANNED' }] });
  expect(await app.sql('select from client_file where as_attachment')).toHaveLength(1);
});

test('while clamd is away uploads arrive and are held, and they are released when it is back', async () => {
  const client = await app.client();
  await clamd.stop();
  const [{ file }, { file: withdrawn }] = [await client.upload(), await client.upload(markedPdf())];
  await waitFor('a failed try', () => app.logged.some(({ err }) => err?.message.includes('Cannot reach clamd')));
  expect(await stateOf(client, file.id)).toBe('PENDING');
  await expectHeld([client], file.id);
  await client.mutate('fileWithdraw', { id: withdrawn.id });
  app.advance(6 * MINUTE_MS);
  const { scanStatus } = await (await app.admin()).query('{ scanStatus { enabled overdue } }');
  expect(scanStatus).toEqual({ enabled: true, overdue: 1 });

  await clamd.start();
  expect(await verdict(client, file.id)).toBe('CLEAN');
  expect(await actionsOn(withdrawn.id)).toEqual(['FILE_UPLOADED', 'FILE_WITHDRAWN']);
});

test('the reason that clamd gives as it hangs up is never lost to the write that fails', async () => {
  await clamd.start({ StreamMaxLength: '20K' });
  const scanner = clamdScanner(clamd.url);
  const pieces = Array(500).fill(Buffer.alloc(30_000));
  for (let round = 0; round < 50; round++) {
    expect(await scanner.scan(pieces)).toEqual({ verdict: 'unscannable', finding: 'StreamMaxLength' });
  }
});

test.each([
  ['MaxFileSize', 'Heuristics.Limits.Exceeded.MaxFileSize'],
  ['StreamMaxLength', 'StreamMaxLength'],
])('a file past %s is held, until the limit is raised and staff have it scanned again', async (limit, finding) => {
  await clamd.start({ [limit]: '20K' });
  const [client, admin] = [await app.client(), await app.admin()];
  const { file } = await client.upload(pdfBytes(30_000), { name: `${limit}.pdf` });
  expect(await verdict(client, file.id)).toBe('UNSCANNABLE');
  await expectHeld([client, admin], file.id);
  await app.mailbox.waitFor(client.email, /could not be scanned/);
  expect(await app.sql('select scan_finding from client_file where id = $1', [file.id])).toEqual([
    { scan_finding: finding },
  ]);

  await clamd.start();
  await admin.mutate('fileRescan', { id: file.id });
  expect(await verdict(client, file.id)).toBe('CLEAN');
  expect(await actionsOn(file.id)).toEqual(['FILE_UPLOADED', 'FILE_QUARANTINED', 'FILE_RESCANNED', 'FILE_RELEASED']);
});

test('a wrongly flagged file is reported once, and comes back intact when the signature is corrected', async () => {
  const [client, admin, bytes] = [await app.client(), await app.admin(), markedPdf()];
  const { file } = await client.upload(bytes);
  await verdict(client, file.id);
  await admin.mutate('fileRescan', { id: file.id });
  expect(await verdict(client, file.id)).toBe('INFECTED');
  expect(await actionsOn(file.id)).toEqual(['FILE_UPLOADED', 'FILE_QUARANTINED', 'FILE_RESCANNED']);
  await clamd.start({}, 'some other sample text');
  await admin.mutate('fileRescan', { id: file.id });
  expect(await verdict(client, file.id)).toBe('CLEAN');
  expect(await client.download(file.id)).toEqual(bytes);
});

test('a clamd that would pass what it skips is told apart, over TCP or its socket', async () => {
  expect(await clamdScanner(clamd.socketUrl).flagsWhatItSkips()).toBe(true);
  await clamd.start({ AlertExceedsMax: 'no' });
  expect(await clamdScanner(clamd.url).flagsWhatItSkips()).toBe(false);
});

test('files from before scanning was on are scanned, past one that cannot be read, and quarantine outlasts the setting', async () => {
  await app.restart({ CLAMD_URL: undefined });
  let client = await app.client();
  const ids: string[] = [];
  for (const bytes of [pdfBytes(), markedPdf(), pdfBytes()]) ids.push((await client.upload(bytes)).file.id);
  const [clean, bad, lost] = ids;
  expect([await stateOf(client, bad), (await client.fetch(`/files/${bad}`)).status]).toEqual(['NOT_SCANNED', 200]);
  await app.server.platform.storage.removeFolder(lost);

  await app.restart();
  client = await app.visitor().signIn(client.email, client.password);
  expect([await verdict(client, clean), await verdict(client, bad)]).toEqual(['CLEAN', 'INFECTED']);
  expect(await stateOf(client, lost)).toBe('PENDING');

  await app.restart({ CLAMD_URL: undefined });
  const admin = await app.admin();
  await expectHeld([admin], bad);
  expect((await admin.mutate('fileRescan', { id: bad })).userErrors).toMatchObject([{ code: 'SCANNING_OFF' }]);
});
