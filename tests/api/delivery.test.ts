import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from 'vitest';
import { dayOf, yearOf } from '#common/time';
import type { ApiClient } from '../support/api-client';
import { addFamily } from '../support/households';
import { pdfBytes } from '../support/sample-files';
import {
  addReturn,
  billReturn,
  codes,
  finishedReturn,
  pageTexts,
  sendLetter,
  sign,
  signatureRequests,
  signingSteps,
} from '../support/signing';
import { useTestApp } from '../support/test-app';
import { unzip } from '../support/unzip';
import { waitFor } from '../support/wait';

const app = useTestApp({ RATE_LIMIT_SCALE: '100' });
let [admin, al]: ApiClient[] = [];
let [spouse, farm, invoice] = ['', '', ''];
let [returns, files]: Record<'al' | 'bo' | 'farm', string>[] = [];
let whole: Buffer;
const { sealed } = signingSteps(() => admin);

const stage = async (bytes: Buffer, by = admin) =>
  (await by.upload(bytes, { name: 'Return.pdf', asAttachment: true })).file.id;
const MATCHES = `query ($ids: [ID!]!) { deliveryMatches(fileIds: $ids) {
  fileId returnId doubt candidates { id } reviewPages preview { problem { message } formName places { page x y dateX } } } }`;
const matches = async (ids: string[], by = admin) => {
  const { deliveryMatches } = await by.query(MATCHES, { ids });
  return ids.map((id) => deliveryMatches.find(({ fileId }) => fileId === id));
};
const deliveries = async (person: ApiClient) =>
  (await person.query('{ deliveries { nodes { id returnId fileId isHeld owing request { id } } } }')).deliveries.nodes;
const deliveryOf = async (returnId: string) => (await deliveries(al)).find((each) => each.returnId === returnId);
const stageOf = async (id: string) => (await admin.query(`{ taxReturn(id: "${id}") { stage } }`)).taxReturn.stage;
const item = (who: keyof typeof files, signer: object) => ({
  fileId: files[who],
  returnId: returns[who],
  pages: [2],
  signers: [{ page: 4, x: 0.2, y: 0.6, ...signer }],
});

beforeAll(async () => {
  [admin, al] = [await app.admin(), await app.client({ firstName: 'Al', lastName: 'Sample' })];
  ({ spouse, farm } = await addFamily(admin, al));
  await admin.mutate('clientUpdate', { id: farm, yearEnd: '12-31' });
  returns = {
    al: await addReturn(admin, al.id),
    bo: await addReturn(admin, spouse),
    farm: await addReturn(admin, farm, 'T2'),
  };
  whole = await finishedReturn(['Al', 'Sample'], 2025);
  files = {
    al: await stage(whole),
    bo: await stage(await finishedReturn(['Bo', 'Sample'], 2025)),
    farm: await stage(await finishedReturn('Sample Farms Limited', 2025)),
  };
  invoice = await billReturn(admin, al.id, returns.al);
  await admin.mutate('deliveryHoldSet', { holdsUntilPaid: true });
});

test('a batch is matched by its text, with its signature page, and what is unsure or damaged is not', async () => {
  const [otherYear, damaged] = [await stage(await finishedReturn(['Al', 'Sample'], 2024)), await stage(pdfBytes())];
  const found = {
    reviewPages: [2, 4],
    preview: { places: [{ page: 4, x: expect.closeTo(40 / 612), dateX: expect.closeTo(380 / 612) }] },
  };
  expect(await matches([...Object.values(files), otherYear, damaged])).toMatchObject([
    ...Object.values(returns).map((returnId) => ({ returnId, doubt: null, ...found })),
    { returnId: null, doubt: expect.stringContaining('its period is not'), candidates: [{ id: al.id }] },
    { returnId: null, preview: { problem: { message: expect.stringContaining('It is damaged') } } },
  ]);
  expect((await al.query('{ files { totalCount } }')).files.totalCount).toBe(0);
});

test('a login cannot be named to sign a spouse’s return, and then none of the household’s goes', async () => {
  const refused = await admin.mutate('deliverySend', {
    items: [item('al', { email: al.email }), item('bo', { email: al.email })],
  });
  expect([codes(refused), await deliveries(al)]).toEqual([['NOT_THE_TAXPAYER'], []]);
});

test('a household gets one mail, and its returns wait for signatures', async () => {
  const items = [
    { ...item('al', { email: al.email }), savePlacesAs: 'T183' },
    item('bo', { name: 'Bo Sample' }),
    item('farm', { email: al.email }),
  ];
  expect(codes(await admin.mutate('deliverySend', { items }))).toEqual([]);
  expect(codes(await admin.mutate('deliverySend', { items }))).toEqual(['FILE_GONE']);
  const { text } = await app.mailbox.waitFor(al.email, /Your tax return/);
  expect(text).toMatch(
    /For Bo Sample:\s+Personal tax return, 2025, is ready for you to review\. Bo Sample must sign it in person/,
  );
  expect(text).toMatch(/For Sample Farms Ltd\.:\s+Corporate tax return, 2025, is ready for you to review and sign/);
  expect(text).toContain('Review, sign and pay');
  const ofOne = await admin.query(`{ deliveries(returnId: "${returns.farm}") { nodes { returnId } } }`);
  expect(ofOne.deliveries.nodes).toEqual([{ returnId: returns.farm }]);
  expect(app.mailbox.to(al.email, /Your tax return|signature/)).toHaveLength(1);
  for (const id of Object.values(returns)) expect(await stageOf(id)).toBe('SIGNATURE');
});

test('an unpaid copy is in no list, route, ZIP or export, and its pages to review and sign are not held', async () => {
  const { request, ...held } = await deliveryOf(returns.al);
  expect(held).toMatchObject({ fileId: null, isHeld: true });
  expect(await deliveryOf(returns.bo)).toMatchObject({ fileId: files.bo, isHeld: false, owing: null });
  for (const path of [
    files.al,
    `${files.al}?preview`,
    `${files.al}/view`,
    `archive.zip?ids=${files.al}`,
    `archive.zip?client=${al.id}`,
  ]) {
    expect((await al.fetch(`/files/${path}`)).status, path).toBe(404);
  }
  for (const [person, query] of [
    [al, ''],
    [admin, '&for=client'],
  ] as const) {
    const exported = new Map(await unzip(await person.fetch(`/exports/client.zip?client=${al.id}${query}`)));
    expect([...exported.values()].some((bytes) => bytes.equals(whole))).toBe(false);
    expect(String(exported.get('index.html'))).toContain('held until our invoice is paid');
  }
  const shown = Buffer.from(await (await al.fetch(`/files/signing/${request.id}`)).arrayBuffer());
  expect(pageTexts(shown)).toEqual([expect.stringContaining('Summary'), expect.stringContaining('Declaration')]);
});

test('signing and then paying make it ready to file, and voiding an invoice is not paying it', async () => {
  const { request } = await deliveryOf(returns.al);
  await sign(al, request.id, { typedName: 'Al Sample' });
  const signed = pageTexts(await sealed(request.id));
  expect([signed[1], signed.join().includes('Every line')]).toEqual([
    expect.stringContaining('Signed electronically'),
    false,
  ]);
  await admin.mutate('invoiceVoid', { id: invoice });
  expect([await stageOf(returns.al), (await deliveryOf(returns.al)).isHeld]).toEqual(['PAYMENT', true]);
  invoice = await billReturn(admin, al.id, returns.al);
  const pay = (amount: number) =>
    admin.mutate('paymentRecord', { invoiceId: invoice, amount, paidOn: dayOf(app.now()), requestId: randomUUID() });
  expect(codes(await pay(1))).toEqual([]);
  expect([await stageOf(returns.al), (await deliveryOf(returns.al)).isHeld]).toEqual(['PAYMENT', true]);
  await admin.mutate('invoiceMarkPaid', { id: invoice });
  expect([await stageOf(returns.al), await al.download(files.al)]).toEqual(['READY_TO_FILE', whole]);
  await app.mailbox.waitFor(al.email, /Your full copy/);
  await billReturn(admin, al.id, returns.al);
  expect(await stageOf(returns.al)).toBe('PAYMENT');
});

test('one that is taken back leaves nothing to open, and a signed one cannot be', async () => {
  const { id, request } = await deliveryOf(returns.bo);
  expect(codes(await admin.mutate('deliveryTakeBack', { id }))).toEqual([]);
  for (const path of [files.bo, `signing/${request.id}`]) expect((await al.fetch(`/files/${path}`)).status).toBe(404);
  expect([await stageOf(returns.bo), await deliveryOf(returns.bo), codes(await sign(al, request.id))]).toEqual([
    'REVIEW',
    undefined,
    ['NOT_THE_SIGNER'],
  ]);
  expect(await app.sql('select from blob where id = any($1)', [[request.id, files.bo]])).toEqual([]);
  expect(codes(await admin.mutate('deliveryTakeBack', { id: (await deliveryOf(returns.al)).id }))).toEqual([
    'SIGNATURE_SIGNED',
  ]);
});

test('a corrected return cancels the unsigned request, and must itself be signed', async () => {
  const earlier = await deliveryOf(returns.farm);
  files.farm = await stage(await finishedReturn('Sample Farms Ltd.', 2025));
  expect(codes(await admin.mutate('deliverySend', { items: [item('farm', { email: al.email })] }))).toEqual([]);
  // The farm was never invoiced.
  await waitFor('the second mail', () => app.mailbox.to(al.email, /Your tax return/).length === 2);
  expect(app.mailbox.to(al.email, /Your tax return/)[1].text).toMatch(/Review and sign(?![^]*\bpay\b)/);
  expect([codes(await sign(al, earlier.request.id)), await stageOf(returns.farm)]).toEqual([
    ['SIGNATURE_CANCELLED'],
    'SIGNATURE',
  ]);
  expect((await deliveries(al)).filter(({ returnId }) => returnId === returns.farm)).toMatchObject([
    { fileId: files.farm },
  ]);
});

test('saved places are offered on another page, and a limited colleague learns nothing of other clients', async () => {
  const colleague = await app.staff('LIMITED');
  await admin.mutate('clientAssign', { clientId: spouse, staffId: colleague.id });
  const ids = [];
  for (const first of ['Bo', 'Al', 'Nobody'])
    ids.push(await stage(await finishedReturn([first, 'Sample'], 2025, 3), colleague));
  const [own, others, nobodys] = await matches(ids, colleague);
  expect(own).toMatchObject({
    returnId: returns.bo,
    preview: { formName: 'T183', places: [{ page: 6, x: 0.2, y: 0.6 }] },
  });
  expect({ ...others, fileId: '' }).toEqual({ ...nobodys, fileId: '' });
});

test('the rollover renews a signed letter at its fee, once, and not one that was never signed', async () => {
  const [{ id }] = [await sendLetter(admin, farm, 2025), await sendLetter(admin, spouse, 2025)];
  await app.sql("update signature_request set state = 'SIGNED' where id = $1", [id]);
  for (const _ of [1, 2]) expect(codes(await admin.mutate('rolloverRun', { taxYear: 2026 }))).toEqual([]);
  const renewed = await waitFor(
    'the letter',
    async () => (await signatureRequests(admin, { search: '2026 engagement' }))[0],
  );
  expect(pageTexts(await admin.download(renewed.originalId)).join()).toMatch(/Dear Sample Farms Ltd\..*\$450\.00/);
  expect(await app.sql("select from pgboss.job where name = 'letter-renewal'")).toHaveLength(1);
});

test('what was signed is kept six years from its filing, if that is later', async () => {
  const filedOn = `${yearOf(app.now()) + 2}-03-15`;
  await app.sql("update tax_return set stage = 'FILED', filed_on = $2 where id = $1", [returns.al, filedOn]);
  await admin.mutate('clientDeactivate', { id: al.id });
  await admin.mutate('clientKeepUntilSet', { clientId: al.id, keepUntil: dayOf(app.now()) });
  const { skipped } = await admin.mutate('clientPurge', { clientIds: [al.id], password: admin.password }, 'skipped');
  expect(skipped).toEqual([expect.stringContaining(`kept until March 15, ${yearOf(app.now()) + 8}`)]);
});
