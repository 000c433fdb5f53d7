import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS, MINUTE_MS } from '#common/limits';
import { Seal } from '../../server/src/modules/signing/sealing/seal';
import { rotateKey } from '../../server/src/platform/keys/rotation';
import type { ApiClient } from '../support/api-client';
import { newKey } from '../support/backups';
import { calendarOf } from '../support/calendar';
import { addFamily } from '../support/households';
import { sha256 } from '../support/sample-files';
import {
  codes,
  isSealed,
  pageTexts,
  sendLetter,
  sign,
  signatureRequest,
  signatureRequests,
  signingSteps,
} from '../support/signing';
import { SoftwarePasskey } from '../support/software-passkey';
import { useTestApp } from '../support/test-app';
import { confirmed } from '../support/two-step';

const FIRST_KEY = newKey();
const app = useTestApp({ RATE_LIMIT_SCALE: '100', MASTER_KEY: FIRST_KEY });
let admin: ApiClient;
beforeAll(async () => void (admin = await app.admin()));

const { timed } = calendarOf(app);
const { sealed } = signingSteps(() => admin);

describe('a household’s engagement letters', () => {
  let al: ApiClient;
  let id = '';

  test('go once, in one mail, and the spouse’s is not the login’s to sign', async () => {
    al = await app.client({ firstName: 'Al', lastName: 'Sample' });
    const { spouse, farm } = await addFamily(admin, al);
    const input = {
      templateId: 'tax-return',
      year: 2026,
      letters: [al.id, spouse, farm].map((clientId, at) => ({ clientId, fee: 30_000 * (at + 1) })),
    };
    expect((await admin.mutate('lettersSend', input, 'sentCount')).sentCount).toBe(3);
    expect(await admin.mutate('lettersSend', input, 'sentCount failures { who }')).toMatchObject({
      sentCount: 0,
      failures: { length: 3 },
    });
    const [own, theirs, company] = await Promise.all(
      [al.id, spouse, farm].map(async (clientId) => (await signatureRequests(admin, { clientId }))[0]),
    );
    ({ id } = company);
    expect([own, theirs, company].map(({ signers }) => signers)).toMatchObject([
      [{ name: 'Al Sample', email: al.email, capacity: 'SELF' }],
      [{ name: 'Bo Sample', email: null, capacity: 'SELF' }],
      [{ name: 'Al Sample', email: al.email, capacity: 'OFFICER' }],
    ]);
    expect((await app.mailbox.waitFor(al.email, /needs your signature/)).text).toContain(
      'For Al Sample and Sample Farms Ltd.:',
    );
    expect(app.mailbox.to(al.email, /needs your signature/)).toHaveLength(1);
    expect(pageTexts(await al.download(company.originalId)).join()).toMatch(
      /Dear Sample Farms Ltd\.,.*for 2026.*is \$900\.00/,
    );
    expect(codes(await sign(al, theirs.id))).toEqual(['NOT_THE_SIGNER']);
    await admin.mutate('signerVerify', { id: own.signers[0].id, method: 'KNOWN', verifiedOn: '2026-01-05' });
    expect((await signatureRequest(admin, company.id)).signers[0].identityCheck).toEqual({ method: 'KNOWN' });
  });

  test('an officer signs with a passkey, and a failure while sealing ends with one file, under the same seal after a new master key', async () => {
    const device = new SoftwarePasskey(app.server.url.replace('127.0.0.1', 'localhost'));
    await al.mutate('passkeyAdd', {
      name: 'Phone',
      passkey: device.create((await confirmed(al, 'passkeyBegin', {}, 'options')).options),
    });
    const { passkeyChallenge } = await al.query('mutation { passkeyChallenge { options } }');
    const { certificate } = await new Seal(app.server.platform).details();
    vi.spyOn(app.server.platform.blobs, 'read').mockImplementation(() => {
      throw new Error('The file store is away.');
    });
    expect(
      codes(
        await sign(al, id, { typedName: 'Al Sample', password: null, passkey: device.get(passkeyChallenge.options) }),
      ),
    ).toEqual([]);
    expect(await signatureRequest(al, id)).toMatchObject({ status: 'SEALING', signedFile: null });

    // The server goes down, its job is lost, and it comes back with a new master key.
    await app.sql("delete from pgboss.job where name = 'seal'");
    await app.restart({ MASTER_KEY: newKey(), OLD_MASTER_KEYS: FIRST_KEY });
    expect((await rotateKey(app.server.platform)).left).toBe(0);
    app.advance(6 * MINUTE_MS);
    await Promise.all([timed('unsealed documents'), timed('unsealed documents')]);
    admin = await app.admin();
    const signed = await sealed(id);
    expect(isSealed(signed)).toBe(true);
    const text = pageTexts(signed).join();
    expect(text).toContain('Signed electronically by Al Sample, Authorized officer of Sample Farms Ltd.');
    expect(text).toContain('confirmed with their passkey');
    expect(text).toContain(sha256(certificate));
    expect(
      await app.sql("select from audit_event where action = 'SIGNATURE_SEALED' and record_id = $1", [id]),
    ).toHaveLength(1);
  });
});

describe('a request that is not signed', () => {
  const stalled = async (clientId: string) => (await signatureRequests(admin, { clientId, view: 'STALLED' })).length;
  const mailOf = (id: string) =>
    app.sql("select status, recipient from mail where kind = 'to-sign' and about_id = $1 order by created_at", [id]);

  test('can be declined, with a reason that staff are shown', async () => {
    const client = await app.client({ firstName: 'Dee' });
    const { id } = await sendLetter(admin, client.id);
    expect(codes(await client.mutate('signatureDecline', { id, reason: ' ' }))).toEqual(['INVALID_INPUT']);
    await client.mutate('signatureDecline', { id, reason: 'The fee is wrong.' });
    expect(await signatureRequest(admin, id)).toMatchObject({
      status: 'DECLINED',
      signers: [{ declineReason: 'The fee is wrong.' }],
    });
    expect([codes(await sign(client, id)), await stalled(client.id)]).toEqual([['SIGNATURE_DECLINED'], 1]);
    await app.mailbox.waitFor(admin.email, /Declined: Dee Client/);
  });

  test('has its waiting mail follow a new address, and stop when access ends', async () => {
    await app.sql("insert into mail_pause values ('restore', 'Paused', 0, null)");
    onTestFinished(async () => void (await app.sql('delete from mail_pause')));
    const client = await app.client();
    const { id } = await sendLetter(admin, client.id);
    const email = `moved-${client.email}`;
    expect(codes(await admin.mutate('clientEmailChange', { id: client.id, email }))).toEqual([]);
    expect(await mailOf(id)).toEqual([{ status: 'waiting', recipient: email }]);
    await admin.mutate('clientAccessRevoke', { clientId: client.id, email });
    expect(await mailOf(id)).toMatchObject([{ status: 'cancelled' }]);
    expect([await stalled(client.id), (await signatureRequest(admin, id)).signers[0].isShutOut]).toEqual([1, true]);
    expect(codes(await admin.mutate('signatureRequestChase', { id }))).toEqual(['NOBODY_TO_REMIND']);
    await admin.mutate('clientDeactivate', { id: client.id });
    expect((await signatureRequest(admin, id)).status).toBe('CANCELLED');
  });

  test('expires by the clock, and a limited colleague can send it again', async () => {
    const client = await app.client();
    const { id } = await sendLetter(admin, client.id);
    expect(codes(await admin.mutate('signatureRequestChase', { id }))).toEqual(['JUST_SENT']);
    await app.mailbox.waitFor(client.email, /needs your signature/);
    app.advance(30 * DAY_MS);
    const colleague = await app.staff('LIMITED');
    [admin] = [await app.admin(), await client.signIn()];
    expect([codes(await sign(client, id)), await client.query('{ toSignCount }')]).toEqual([
      ['SIGNATURE_EXPIRED'],
      { toSignCount: 0 },
    ]);
    await timed('expired signature requests');
    await admin.mutate('clientAssign', { clientId: client.id, staffId: colleague.id });
    expect(await colleague.mutate('signatureRequestChase', { id }, 'remindedCount')).toEqual({
      remindedCount: 1,
      userErrors: [],
    });
    await app.mailbox.waitFor(client.email, /^Reminder/);
    expect([await client.query('{ toSignCount }'), await stalled(client.id)]).toEqual([{ toSignCount: 1 }, 0]);
  });
});
