import { raw } from '@mikro-orm/core';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { Scope } from '../../server/src/modules/clients/scope';
import type { ApiClient } from '../support/api-client';
import { allRows } from '../support/backups';
import { clientWithRecords, madeUpRecords, type Records } from '../support/client-records';
import { newEmail, PASSWORD } from '../support/people';
import { callField, rootFields, takesId } from '../support/root-fields';
import { passwordLinkIn } from '../support/smtp';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';
import { aboutNoClient, type Case, downloads, mutations, queries } from './access-cases';
import { fields, routes } from './access-table';

// One client's records are tried by another client, and by a colleague whose scope holds only that other client.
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

let [admin, owner, stranger, limited]: ApiClient[] = [];
let [records, strangers]: Records[] = [];
const beforeTheyExisted = new Map<string, unknown>();

const outsidersOf = ({ wholeFirm }: Try) => Object.entries({ stranger, ...(!wholeFirm && { limited }) });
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

const { visibleIds } = Scope.prototype;

/** No role is limited to some clients yet. This is the one change that would make one. */
function limitStaff() {
  Scope.prototype.visibleIds = function () {
    if (this.viewer.id !== limited.id) return visibleIds.call(this);
    return [raw('select id from account where email like ?', [`${strangers.word}%`])];
  };
}

const settled = () =>
  waitFor('the work in hand', async () => {
    const [{ busy }] = await app.sql(`select exists (select from mail where status = 'waiting')
      or exists (select from document_request where notice_due is not null) as busy`);
    return !busy;
  });

/** Every stored row that names the client or one of their records, but for the logs and mail that follow in the background. */
async function theirRows() {
  const { security_event: _, mail: __, ...tables } = await allRows(app.server.platform.db);
  const marks = Object.values(records);
  return Object.values(tables).flatMap((rows) => rows.filter((row) => marks.some((mark) => row.includes(mark))));
}

const withoutIdsOrTimes = (reply: unknown) =>
  JSON.stringify(reply).replace(/[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}|[\da-f]{64}|\d{4}-\d\d-\d\dT[\d:.]+Z/g, '');

beforeAll(async () => {
  const email = newEmail('staff');
  [admin, limited] = [await app.admin(), app.visitor()];
  await admin.mutate('staffInvite', { email, role: 'OWNER' });
  await limited.begin('invitationAccept', {
    token: passwordLinkIn(await app.mailbox.waitFor(email)).token,
    password: PASSWORD,
  });
  ({ client: stranger, records: strangers } = await clientWithRecords(app, admin, 'sandpiper'));
  await settled();
  limitStaff();
  for (const read of reads) {
    for (const [who, person] of outsidersOf(read))
      beforeTheyExisted.set(`${who} ${read.title}`, await attempt(person, read, madeUpRecords(WORD)));
  }
  ({ client: owner, records } = await clientWithRecords(app, admin, WORD));
  await settled();
});
afterAll(() => void (Scope.prototype.visibleIds = visibleIds));

test('every field and route has a case, or a reason to need none', () => {
  const { open, own, firm } = aboutNoClient;
  const covered = [...Object.keys({ ...queries, ...downloads, ...mutations }), ...open, ...own, ...firm];
  expect(covered.toSorted()).toEqual([...rootFields.keys(), ...Object.keys(routes)].toSorted());
  expect(open.filter((name) => access[name] !== 'public')).toEqual([]);
  expect(own.filter(takesId)).toEqual([]);
  expect(firm.filter((name) => !isForStaff(name))).toEqual([]);
  expect([...reads, ...writes].filter(({ name, wholeFirm }) => wholeFirm && !isForStaff(name))).toEqual([]);
});

describe('to someone else, the records might as well not exist', () => {
  test.each(reads)('$title', async (read) => {
    for (const [who, person] of outsidersOf(read))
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
    for (const [who, person] of outsidersOf(write)) {
      const [real, madeUp] = [await attempt(person, write, records), await attempt(person, write, madeUpRecords(WORD))];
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
    if (!write.gives) expect(await theirRows()).not.toEqual(before);
  });
});
