import { beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { readTables } from '../../server/src/backup/catalogue';
import type { ApiClient } from '../support/api-client';
import { clientWithRecords, madeUpRecords, type Records } from '../support/client-records';
import { callField, rootFields, takesId } from '../support/root-fields';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';
import { aboutNoClient, type Case, downloads, mutations, queries } from './access-cases';
import { fields, routes } from './access-table';

// One household's records are tried by another, by a colleague limited to that other, and by someone whose access has ended.
// Each must get exactly what they got before the records existed, and change nothing.

const app = useTestApp({ RATE_LIMIT_SCALE: '100' });

const WORD = 'zebrafinch';
const access = { ...fields, ...routes };
const isForStaff = (name: string) => ['admin', 'staff', 'owner'].includes(access[name]);

type Try = Case & { name: string; title: string };

const listed = (cases: Record<string, Case | Case[]>): Try[] =>
  Object.entries(cases).flatMap(([name, each]) =>
    [each].flat().map((one, index) => ({ ...one, name, title: index > 0 ? `${name} (${index + 1})` : name })),
  );
const [reads, writes] = [listed({ ...queries, ...downloads }), listed(mutations)];

let [admin, owner, stranger, limited, former]: ApiClient[] = [];
let [records, strangers]: Records[] = [];
let tables: string | undefined;
const beforeTheyExisted = new Map<string, unknown>();

const outsiders = () => Object.entries({ stranger, limited, former });
const insiderOf = ({ name, byStaff }: Try) => (byStaff || isForStaff(name) ? admin : owner);

async function attempt(person: ApiClient, { name, ask }: Try, about: Records) {
  const asked = ask(about, person.password);
  if (name in routes) {
    const response = await person.fetch(asked);
    return { status: response.status, value: Buffer.from(await response.arrayBuffer()).toString('latin1') };
  }
  const { data, errors } = await callField(person, name, name in mutations ? { input: asked } : asked);
  return { value: data?.[name], errors: errors?.map(({ extensions, message }) => `${extensions.code}: ${message}`) };
}

const settled = () =>
  waitFor('the work in hand', async () => {
    const [{ busy }] = await app.sql(`select exists (select from mail where status = 'waiting')
      or exists (select from bulk_step) or exists (select from document_request where notice_due is not null) as busy`);
    return !busy;
  });

/** Every stored row that names the client or one of their records, but for the logs and mail that follow in the background. */
async function theirRows() {
  tables ??= (await readTables(app.server.platform.db))
    .filter(({ name }) => !['security_event', 'mail'].includes(name))
    .map(({ name }) => `select whole::text as row from "${name}" whole`)
    .join(' union all ');
  const marks = Object.values(records).map((mark) => `%${mark}%`);
  return app.sql(`select row from (${tables}) everything where row like any($1) order by row`, [marks]);
}

const withoutIdsOrTimes = (reply: unknown) =>
  JSON.stringify(reply).replace(/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{64}|\d{4}-\d\d-\d\dT[\d:.]+Z/g, '');

beforeAll(async () => {
  [admin, limited, former] = [await app.admin(), await app.staff('LIMITED'), await app.client()];
  ({ client: stranger, records: strangers } = await clientWithRecords(app, admin, 'sandpiper', limited));
  await settled();
  // Or its first answer would differ from the next, which has nothing new.
  await (await limited.fetch('/files/new.zip')).arrayBuffer();
  await waitFor('the download to count', async () => (await app.sql('select from file_taken')).length);
  for (const read of reads) {
    for (const [who, person] of outsiders())
      beforeTheyExisted.set(`${who} ${read.title}`, await attempt(person, read, madeUpRecords(WORD)));
  }
  ({ client: owner, records } = await clientWithRecords(app, admin, WORD));
  for (const change of ['clientAccessGrant', 'clientAccessRevoke']) {
    for (const clientId of [records.client, records.company])
      await admin.mutate(change, { clientId, email: former.email });
  }
  await settled();
});

test('every field and route has a case, or a reason to need none', () => {
  const { open, own, firm } = aboutNoClient;
  const covered = [...Object.keys({ ...queries, ...downloads, ...mutations }), ...open, ...own, ...firm];
  expect(covered.toSorted()).toEqual([...rootFields.keys(), ...Object.keys(routes)].toSorted());
  expect(open.filter((name) => access[name] !== 'public')).toEqual([]);
  expect(own.filter(takesId)).toEqual([]);
  expect(firm.filter((name) => !isForStaff(name))).toEqual([]);
});

describe('to someone else, the records might as well not exist', () => {
  test.each(reads)('$title', async (read) => {
    for (const [who, person] of outsiders())
      expect(await attempt(person, read, records), who).toEqual(beforeTheyExisted.get(`${who} ${read.title}`));
  });
});

test('only staff who see a client are mailed about them', async () => {
  const mailsAbout = async ({ word }: Records, { email }: ApiClient) =>
    (await app.sql('select from mail where recipient = $1 and subject ilike $2', [email, `%${word}%`])).length;
  // Their files, their message, and the request that they finished.
  await waitFor('the notices', async () => (await mailsAbout(records, admin)) >= 3);
  expect(await mailsAbout(strangers, limited)).toBeGreaterThanOrEqual(3);
  expect(await mailsAbout(records, limited)).toBe(0);
});

describe('their owner and the firm can read them', () => {
  test.each(reads)('$title', async (read) => {
    const { value, errors, status = 200 } = await attempt(insiderOf(read), read, records);
    expect([errors, status]).toEqual([undefined, 200]);
    if (read.gives === undefined || read.name in routes) expect(JSON.stringify(value)).toContain(read.gives ?? WORD);
    else expect({ value }).toMatchObject({ value: read.gives });
  });
});

describe('someone else cannot change them, or tell them from made-up ones', () => {
  test.each(writes)('$title', async (write) => {
    const before = await theirRows();
    for (const [who, person] of outsiders()) {
      const [real, madeUp] = [await attempt(person, write, records), await attempt(person, write, madeUpRecords(WORD))];
      // Someone who had access is told that it has ended, so that their device keeps what it could not send.
      if (person === former && real.value?.userErrors[0]?.code === 'ACCESS_ENDED') continue;
      expect(withoutIdsOrTimes(real), who).toBe(withoutIdsOrTimes(madeUp));
    }
    expect(await theirRows()).toEqual(before);
  });
});

test("a held file cannot be sent for another scan from outside its client's scope", async () => {
  const { platform } = app.server;
  const rescan = async (person: ApiClient) => (await person.mutate('fileRescan', { id: records.file })).userErrors;
  // The file has no verdict to undo, so nothing reaches this scanner.
  Object.assign(platform, { scanner: {} });
  onTestFinished(() => void Object.assign(platform, { scanner: null }));
  expect(await rescan(limited)).toMatchObject([{ code: 'NOT_FOUND' }]);
  expect(await rescan(admin)).toEqual([]);
});

describe('their owner or the firm can change them', () => {
  test.each(writes)('$title', async (write) => {
    await settled();
    const before = await theirRows();
    const { value, errors } = await attempt(insiderOf(write), write, records);
    expect({ errors, ...value }).toMatchObject({ errors: undefined, userErrors: [], ...(write.gives as object) });
    await settled();
    if (!write.gives) expect(await theirRows()).not.toEqual(before);
  });
});
