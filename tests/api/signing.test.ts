import { randomUUID } from 'node:crypto';
import sharp from 'sharp';
import { beforeAll, describe, expect, test } from 'vitest';
import { boxesOf } from '#common/signing';
import { dayOf, formatSortable, yearOf } from '#common/time';
import type { ApiClient } from '../support/api-client';
import { addClient } from '../support/households';
import { sha256 } from '../support/sample-files';
import {
  codes,
  drawn,
  inkOn,
  isRed,
  isSealed,
  pageTexts,
  requestSignature,
  sealReport,
  sign,
  signatureRequest,
  signatureRequests,
  signingSteps,
} from '../support/signing';
import { useTestApp } from '../support/test-app';
import { unzip } from '../support/unzip';

const app = useTestApp({ RATE_LIMIT_SCALE: '100' });
let admin: ApiClient;
beforeAll(async () => void (admin = await app.admin()));

const { put, sealed } = signingSteps(() => admin);
const preview = async (fileId: string) =>
  (
    await admin.query(
      `{ signingPreview(fileId: "${fileId}") { problem { message } formName places { signer page x y dateX } } }`,
    )
  ).signingPreview;

const DRAWING = [[10, 190, 10, 10, 200, 10, 400, 100, 590, 190]];
const isBlue = (red, green, blue) => blue - red > 30;

/** Pages that have each put a signature in the wrong place in some other product. A red square shows whether a page itself moves. */
const AWKWARD = [
  { size: [612, 792], Rotate: 0 },
  { size: [612, 792], Rotate: 90 },
  { size: [595, 842], Rotate: 180, CropBox: [40, 70, 520, 780] },
  { size: [612, 1008], Rotate: 270, CropBox: [100, 30, 600, 900] },
  { size: [1300, 1700], Rotate: 0, MediaBox: [-50, 100, 1250, 1800] },
];

describe('a document that is signed in person, on paper, and by two logins at the same moment', () => {
  let [al, bo, bookkeeper]: ApiClient[] = [];
  let [original, signed]: Buffer[] = [];
  let [id, fileId, paperId] = ['', '', ''];
  const place = { x: 0.3, y: 0.4 };

  beforeAll(async () => {
    [al, bo, bookkeeper] = [
      await app.client({ firstName: 'Al' }),
      await app.client({ firstName: 'Bo' }),
      await app.client(),
    ];
    for (const { email } of [bo, bookkeeper]) await admin.mutate('clientAccessGrant', { clientId: al.id, email });
    // Locked against changes and with no password to open, as CRA's forms are.
    const locked = { ownerPassword: 'owner', permissions: { modifying: false }, pdfVersion: '1.7' } as const;
    original = await drawn((pdf) => {
      for (const { size, ...boxes } of [...AWKWARD, AWKWARD[0]!]) {
        Object.assign(pdf.addPage({ size }).page.dictionary.data, boxes);
        // It never restores what it saves, which must not shift a signature either.
        pdf.save().translate(150, 250).rect(0, 0, 20, 20).fill('red');
      }
    }, locked);
    fileId = await put(al.id, original);
    const places = [
      ...AWKWARD.map((_, at) => ({ email: al.email, page: at + 1, ...place })),
      { email: bo.email, page: 6, x: 0.95, y: 0.99 },
      { name: 'Cy Present', page: 6, x: 0.1, y: 0.1 },
      { name: 'Di Paper', capacity: 'REPRESENTATIVE', title: 'Executor', page: 6, x: 0.1, y: 0.2 },
    ];
    const requestId = randomUUID();
    const [first, again] = await Promise.all([1, 2].map(() => requestSignature(admin, fileId, places, { requestId })));
    expect(again).toEqual(first);
    ({ id } = first.signatureRequest);
    await admin.mutate('signerVerify', {
      id: first.signatureRequest.signers[0].id,
      method: 'PHOTO_ID',
      note: 'Driver’s licence',
      verifiedOn: '2026-01-05',
    });
  });

  test('is mailed to its signers alone, and only they can sign, with consent and their password', async () => {
    for (const { email } of [al, bo])
      expect((await app.mailbox.waitFor(email, /needs your signature/)).text).not.toContain('Form');
    expect(await app.sql("select from mail where kind = 'to-sign' and recipient = $1", [bookkeeper.email])).toEqual([]);
    expect(codes(await sign(bookkeeper, id))).toEqual(['NOT_THE_SIGNER']);
    expect(codes(await bookkeeper.mutate('signatureDecline', { id, reason: 'No' }))).toEqual(['NOT_THE_SIGNER']);
    expect(codes(await sign(admin, id))).toEqual(['NOT_THE_SIGNER']);
    expect(codes(await sign(al, id, { password: bo.password + '!' }))).toEqual(['INVALID_CREDENTIALS']);
    for (const wrong of [
      { consent: false },
      { typedName: ' ' },
      { typedName: 'Al 𐎀' },
      { password: null },
      { drawing: [[1, 1]] },
    ]) {
      expect(codes(await sign(al, id, wrong))).toEqual(['INVALID_INPUT']);
    }
    expect((await signatureRequest(al, id)).signers.map(({ signedAt }) => signedAt)).toEqual([null, null, null, null]);
  });

  test('opens in person only once staff’s session has ended, and takes a photo of a signed paper', async () => {
    const [[, , cy, di], device] = [(await signatureRequest(admin, id)).signers, await app.staff('STAFF')];
    const { token } = await device.mutate('signerHandOver', { id: cy.id }, 'token');
    const signHere = async () => codes(await device.mutate('inPersonSign', { token, typedName: 'Cy', consent: true }));
    const open = async () =>
      (await device.fetch('/files/signing/in-person', { headers: { 'signing-token': token } })).status;
    expect([await signHere(), await open()]).toEqual([['HAND_OVER_ENDED'], 404]);
    await device.query('mutation { sessionDelete { userErrors { code } } }');
    expect([await open(), await signHere(), await signHere(), await open()]).toEqual([200, [], [], 404]);

    const record = async (scan: string) =>
      codes(await admin.mutate('signatureOnPaper', { id: di.id, fileId: scan, signedOn: '2026-03-02' }));
    paperId = await put(
      al.id,
      await sharp({ create: { width: 85, height: 110, channels: 3, background: 'red' } })
        .jpeg()
        .toBuffer(),
      'Signed.jpg',
    );
    expect([await record(fileId), await record(paperId)]).toEqual([['INVALID_INPUT'], []]);
  });

  test('ends as one file, though each also taps twice', async () => {
    const shown = Buffer.from(await (await al.fetch(`/files/signing/${id}`)).arrayBuffer());
    const taps = [1, 2].flatMap(() => [
      sign(al, id, { typedName: 'Al Client', drawing: DRAWING }),
      sign(bo, id, { typedName: 'Łucja ᐊᓂ 陳' }),
    ]);
    const replies = await Promise.all(taps);
    expect([replies.flatMap(codes), replies.filter(({ isNew }) => isNew).length]).toEqual([[], 2]);
    signed = await sealed(id);
    const { files } = await al.query('{ files { nodes { name } } }');
    expect(files.nodes).toEqual([{ name: 'Form (signed).pdf' }, { name: 'Form.pdf' }]);
    expect(await al.download(fileId)).toEqual(original);
    const [pages, { signers }] = [pageTexts(signed), await signatureRequest(admin, id)];
    expect(pages[5]).toContain(
      `Łucja ᐊᓂ 陳 Signed electronically by Bo Client ${formatSortable(signers[1].signedAt)} CST`,
    );
    for (const evidence of [
      sha256(original),
      sha256(shown),
      al.email,
      bo.address,
      'Driver’s licence',
      'recorded no check',
      'handed over by Sample Colleague',
      'Legal representative (Executor) of Al Client',
      formatSortable(signers[0].viewedAt),
    ]) {
      expect(pages.slice(6).join()).toContain(evidence);
    }
    expect(inkOn(signed, 7, isRed).right).toBeGreaterThan(600);
    expect(await app.sql('select from signer where drawing is not null')).toEqual([]);
  });

  test('has a seal that pdfsig accepts, and rejects once any one byte has changed', () => {
    expect(isSealed(signed), sealReport(signed)).toBe(true);
    for (const at of [signed.indexOf('stream') + 20, signed.length >> 1]) {
      const changed = Buffer.from(signed);
      changed[at]! ^= 1;
      expect(sealReport(changed)).toContain('Digest Mismatch');
    }
    expect(isSealed(Buffer.concat([signed, Buffer.from('\n')]))).toBe(false);
  });

  test.each(AWKWARD.map((page, at) => [at + 1, JSON.stringify(page)]))(
    'is signed upright and where it was shown on page %i, %s',
    (page) => {
      expect(inkOn(signed, page, isRed)).toEqual(inkOn(original, page, isRed));
      const ink = inkOn(signed, page, isBlue);
      const { signature, date } = boxesOf(place, ink);
      expect([signature.left / ink.width, signature.top / ink.height]).toEqual([
        expect.closeTo(0.3),
        expect.closeTo(0.4),
      ]);
      const slack = signature.height / 8;
      for (const [found, wanted] of [
        [ink.left, signature.left],
        [ink.top, signature.top],
        [ink.bottom, date.top + 0.75 * date.height],
      ]) {
        expect(Math.abs(found! - wanted!)).toBeLessThan(slack);
      }
      expect(ink.right).toBeGreaterThan(signature.left + signature.width / 2);
      expect(ink.right).toBeLessThan(signature.left + signature.width);
    },
  );

  test('keeps a signature that was put at the very corner on its page', () => {
    const { right, bottom, width, height } = inkOn(signed, 6, isBlue);
    expect([width - right, height - bottom].every((gap) => gap > 1 && gap < 20)).toBe(true);
  });

  test('can no longer be cancelled, withdrawn, deleted, hidden or moved', async () => {
    expect(codes(await admin.mutate('signatureRequestCancel', { id }))).toEqual(['SIGNATURE_SIGNED']);
    for (const file of [fileId, paperId, (await signatureRequest(admin, id)).signedFile.id]) {
      const tries = {
        fileWithdraw: [{}],
        fileDelete: [{ reason: 'Old' }],
        fileUpdate: [{ staffOnly: true, clientId: bo.id }],
      };
      for (const [name, inputs] of Object.entries(tries)) {
        for (const input of inputs)
          expect(codes(await admin.mutate(name, { id: file, ...input }))).toEqual(['FILE_SIGNED']);
      }
    }
  });

  test('follows its client through a merge, is exported, and stops a purge for six years', async () => {
    const clientId = await addClient(admin, { firstName: 'Alan', lastName: 'Client' });
    await admin.mutate('clientMerge', { clientId, duplicateId: al.id });
    const exported = new Map(await unzip(await admin.fetch(`/exports/client.zip?client=${clientId}`)));
    expect(exported.get('Documents/No year/Form (signed).pdf')).toEqual(signed);
    expect(exported.get('Signatures.txt')!.toString()).toMatch(/Form: signed[^]*Identity of Al Client/);
    await admin.mutate('clientDeactivate', { id: clientId });
    await admin.mutate('clientKeepUntilSet', { clientId, keepUntil: dayOf(app.now()) });
    const { skipped } = await admin.mutate(
      'clientPurge',
      { clientIds: [clientId], password: admin.password },
      'skipped',
    );
    expect(skipped).toEqual([expect.stringMatching(new RegExp(`must be kept until .* ${yearOf(app.now()) + 6}`))]);
  });
});

test('a file that cannot be signed is refused with its cause, and so is a signer with no access', async () => {
  const [client, stranger] = [await app.client(), await app.client()];
  const locked = await put(client.id, await drawn((pdf) => pdf.addPage(), { userPassword: 'secret' }));
  expect((await preview(locked)).problem.message).toMatch(/It has a password/);
  const refused = async (fileId: string, { email } = client) =>
    (await requestSignature(admin, fileId, [{ email }])).userErrors[0].message;
  expect(await refused(await put(client.id, Buffer.from('Words'), 'Note.txt'))).toMatch(/It is not a PDF/);
  expect(await refused(locked, stranger)).toMatch(/has no access to Sample Client/);
  expect(await signatureRequests(admin, { clientId: client.id })).toEqual([]);
});
