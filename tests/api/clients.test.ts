import { randomUUID } from 'node:crypto';
import { describe, expect, test, vi } from 'vitest';
import { DAY_MS, uploadLimits } from '#common/limits';
import { DemoUserService } from '../../server/src/modules/clients/demo-user.service';
import { type ApiClient, describeUpload } from '../support/api-client';
import { readCsv } from '../support/csv';
import { newEmail, PASSWORD } from '../support/people';
import { pdfBytes } from '../support/sample-files';
import { passwordLinkIn } from '../support/smtp';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp({ ADMIN_EMAILS: 'owner@example.com' });

const codes = ({ userErrors }: any) => userErrors.map(({ code }: any) => code);
const invite = async (admin: ApiClient, input: object) =>
  (await admin.mutate('invitationSend', input, 'client { id }')).client.id;
const LIST = `query ($filter: ClientFilter) { clients(filter: $filter) {
  totalCount nodes { id status lastActiveAt newFileCount account { email } } } }`;
const list = async (admin: ApiClient, filter: object) => (await admin.query(LIST, { filter })).clients;
const isSignedIn = async (person: ApiClient) => !(await person.request('{ viewer { id } }')).errors;
const mailCount = async (to: string, subject: string) =>
  (await app.sql('select from mail where recipient = $1 and subject like $2', [to, subject])).length;

describe('the client list', () => {
  test('gives each status, filters by it, and costs the same queries for one row as for five', async () => {
    const companyName = 'Statuses Ltd.';
    await invite(await app.admin(), { email: newEmail('expired'), companyName });
    app.advance(15 * DAY_MS);
    const admin = await app.admin();
    await invite(admin, { email: newEmail('invited'), companyName });
    await admin.mutate('invitationRevoke', { id: await invite(admin, { email: newEmail('revoked'), companyName }) });
    await admin.mutate('clientDeactivate', { id: await invite(admin, { email: newEmail('shut'), companyName }) });
    const active = await app.client({ email: newEmail('active'), companyName });
    const [{ file }] = [await active.upload(), await active.upload(), await active.upload()];
    await admin.mutate('fileReview', { ids: [file.id] });

    const prefixes = {
      ACTIVE: 'active',
      INVITED: 'invited',
      INVITATION_EXPIRED: 'expired',
      INVITATION_REVOKED: 'revoked',
      DEACTIVATED: 'shut',
    };
    for (const [status, prefix] of Object.entries(prefixes)) {
      expect(await list(admin, { search: 'statuses', statuses: [status] })).toMatchObject({
        totalCount: 1,
        nodes: [
          {
            status,
            account: { email: expect.stringMatching(`^${prefix}-`) },
            newFileCount: status === 'ACTIVE' ? 2 : 0,
            lastActiveAt: status === 'ACTIVE' ? expect.any(String) : null,
          },
        ],
      });
    }

    // Sending an invitation reads its link too, and would be counted.
    const waitingMail = () => app.sql("select from mail where status = 'waiting'");
    await waitFor('the mail to go', async () => (await waitingMail()).length === 0);
    const execute = vi.spyOn(app.server.platform.db.orm.em.getConnection(), 'execute');
    async function queriesFor(search: string) {
      execute.mockClear();
      const { totalCount } = await list(admin, { search });
      return [totalCount, execute.mock.calls.filter(([sql]) => /password_link|client_file/.test(String(sql))).length];
    }
    const [[one, few], [five, many]] = [await queriesFor(active.email), await queriesFor('statuses')];
    execute.mockRestore();
    expect([one, five]).toEqual([1, 5]);
    expect(many).toBeLessThanOrEqual(few);
    expect(few).toBeGreaterThan(0);
  });

  test('is exported with formulas as text', async () => {
    const admin = await app.admin();
    const email = newEmail();
    await invite(admin, { email, firstName: '=1+1', lastName: 'Côté', phone: '+1 306 555 0101' });
    await waitFor(
      'the invitation to go',
      async () => (await app.sql("select from mail where recipient = $1 and status = 'sent'", [email])).length,
    );
    expect((await readCsv(admin, '/exports/clients.csv')).find((row) => row.Email === email)).toMatchObject({
      'First name': "'=1+1",
      'Last name': 'Côté',
      Phone: "'+1 306 555 0101",
      Status: 'Invited',
    });
  });
});

describe("a client's record", () => {
  test('an edit changes only the fields given, can be searched for, and is in the history', async () => {
    const admin = await app.admin();
    const id = await invite(admin, { email: newEmail(), firstName: 'Sample', companyName: 'Old Co.' });
    const input = { id, lastName: 'Renamed', companyName: ' ' };
    const { client } = await admin.mutate('clientUpdate', input, 'client { account { firstName companyName } }');
    await admin.mutate('clientUpdate', input);
    expect(client.account).toEqual({ firstName: 'Sample', companyName: null });
    expect((await list(admin, { search: 'renamed' })).nodes).toMatchObject([{ id }]);
    const history = `{ auditEvents(filter: { clientId: "${id}" }) { nodes { action detail actor { id } } } }`;
    expect((await admin.query(history)).auditEvents.nodes).toEqual([
      { action: 'DETAILS_CHANGED', detail: 'last name, company', actor: { id: admin.id } },
      { action: 'INVITATION_SENT', detail: expect.stringContaining('@'), actor: { id: admin.id } },
    ]);
  });

  test('a new email ends a pending reset, tells the old address, and is the only one that signs in', async () => {
    const [admin, client, email] = [await app.admin(), await app.client(), newEmail()];
    await app.visitor().mutate('passwordResetRequest', { email: client.email });
    const { token, code } = passwordLinkIn(await app.mailbox.waitFor(client.email, /Reset/));
    await admin.mutate('clientEmailChange', { id: client.id, email: ` ${email.toUpperCase()}` });

    expect((await app.mailbox.waitFor(client.email, /address has changed/)).text).toContain(email);
    for (const proof of [{ token }, { email, code }]) {
      const reset = await app.visitor().begin('passwordReset', { ...proof, password: `${PASSWORD} two` });
      expect(codes(reset)).toEqual(['TICKET_INVALID']);
    }
    await expect(app.visitor().signIn(client.email, PASSWORD)).rejects.toThrow('Failed to sign in');
    expect((await app.visitor().signIn(email, PASSWORD)).id).toBe(client.id);
  });

  test('correcting an invited address moves the invitation, and keeps the new address from the old one', async () => {
    const [admin, wrong, right] = [await app.admin(), newEmail(), newEmail()];
    const id = await invite(admin, { email: wrong });
    await app.mailbox.waitFor(wrong, /invitation/);
    const accept = async (to: string) => {
      const { token } = passwordLinkIn(await app.mailbox.waitFor(to, /invitation/));
      return codes(await app.visitor().begin('invitationAccept', { token, password: PASSWORD }));
    };
    await admin.mutate('clientEmailChange', { id, email: right });
    expect((await app.mailbox.waitFor(wrong, /address has changed/)).text).not.toContain(right);
    expect([await accept(wrong), await accept(right)]).toEqual([['TICKET_INVALID'], []]);
  });

  test("an address that is another's, or an administrator's by setting, is refused", async () => {
    const admin = await app.admin();
    const ids = [await invite(admin, { email: newEmail() }), await invite(admin, { email: newEmail() })];
    const change = async (id: string, email: string) => codes(await admin.mutate('clientEmailChange', { id, email }));
    expect(await change(ids[0], 'client@example.com')).toEqual(['EMAIL_TAKEN']);
    expect(await change(ids[0], 'owner@example.com')).toEqual(['EMAIL_TAKEN']);
    const wanted = newEmail();
    expect((await Promise.all(ids.map((id) => change(id, wanted)))).flat()).toEqual(['EMAIL_TAKEN']);
  });

  test('deactivating ends sessions and erases nothing, and reactivating revives no session', async () => {
    const [admin, client, bytes] = [await app.admin(), await app.client(), pdfBytes()];
    const { file } = await client.upload(bytes);
    await admin.mutate('clientDeactivate', { id: client.id });

    expect(await isSignedIn(client)).toBe(false);
    await expect(app.visitor().signIn(client.email, PASSWORD)).rejects.toThrow('Failed to sign in');
    expect(codes(await admin.mutate('invitationSend', { email: client.email }))).toEqual(['DEACTIVATED']);
    expect(codes(await admin.upload(pdfBytes(), { clientId: client.id }))).toEqual(['DEACTIVATED']);
    expect((await admin.download(file.id)).equals(bytes)).toBe(true);

    await admin.mutate('clientReactivate', { id: client.id });
    expect(await isSignedIn(client)).toBe(false);
    expect((await (await client.signIn()).download(file.id)).equals(bytes)).toBe(true);
  });

  test('a demo user signs in at once, and a second try leaves the account as it was', async () => {
    const [admin, email] = [await app.admin(), newEmail('demo')];
    const create = (input: object) => admin.mutate('demoUserCreate', { password: PASSWORD, ...input }, 'isNewUser');
    expect(await create({ email })).toEqual({ isNewUser: true, userErrors: [] });
    expect(await create({ email, password: `${PASSWORD} two` })).toEqual({ isNewUser: false, userErrors: [] });
    await app.visitor().signIn(email, PASSWORD);
    expect(await app.sql('select is_demo from account where email = $1', [email])).toEqual([{ is_demo: true }]);
    expect(codes(await create({ email: 'owner@example.com' }))).toEqual(['EMAIL_TAKEN']);

    const { platform, services } = app.server;
    const production = { ...platform, config: { ...platform.config, mode: 'production' as const } };
    const refused = new DemoUserService(production, services.accounts, services.audit).create(admin as any, {
      email: newEmail(),
      password: PASSWORD,
    });
    await expect(refused).rejects.toThrow('only in trial mode');
  });
});

describe('files from the firm', () => {
  test('reach one client, who is told once, and are neither new nor counted against them', async () => {
    const [admin, client, other, bytes] = [await app.admin(), await app.client(), await app.client(), pdfBytes(3000)];
    const batch = { clientId: client.id, batchId: randomUUID(), batchSize: 2 };
    const { file } = await admin.upload(bytes, { ...batch, name: 'T1 return.pdf' }, 1000);
    await admin.upload(pdfBytes(), batch);

    const mail = await app.mailbox.waitFor(client.email, /from your accountant/);
    expect(mail.subject).toBe('2 new files from your accountant');
    expect(mail.text).not.toContain('T1 return');
    expect(await mailCount(client.email, '%accountant')).toBe(1);
    expect(await client.query('{ files { nodes { fromFirm } } storage { usedBytes } }')).toEqual({
      files: { nodes: [{ fromFirm: true }, { fromFirm: true }] },
      storage: { usedBytes: 0 },
    });
    expect((await client.download(file.id)).equals(bytes)).toBe(true);
    await expect(other.download(file.id)).rejects.toThrow('404');
    await admin.mutate('fileReview', { ids: [file.id], reviewed: false });
    expect((await list(admin, { search: client.email })).nodes).toMatchObject([{ newFileCount: 0 }]);

    expect(codes(await client.mutate('fileWithdraw', { id: file.id }))).toEqual(['FILE_FROM_FIRM']);
    expect(codes(await other.mutate('fileWithdraw', { id: file.id }))).toEqual(['NOT_FOUND']);
    expect(codes(await admin.mutate('fileWithdraw', { id: file.id }))).toEqual([]);
    await expect(client.download(file.id)).rejects.toThrow('404');
    const own = await client.upload();
    expect(codes(await admin.mutate('fileWithdraw', { id: own.file.id }))).toEqual(['NOT_FOUND']);
  });

  test('go only to a client whom the sender sees, and an upload stays with its sender and its client', async () => {
    const [admin, client, other, bytes] = [await app.admin(), await app.client(), await app.client(), pdfBytes(2000)];
    expect(codes(await other.upload(bytes, { clientId: client.id }))).toEqual(['NOT_FOUND']);
    for (const clientId of [randomUUID(), '', admin.id]) {
      expect(codes(await admin.upload(bytes, { clientId }))).toEqual(['NOT_FOUND']);
    }

    const details = describeUpload(bytes);
    const rest = (clientId: string) => admin.sendChunk({ ...details, clientId }, 1000, bytes.subarray(1000));
    await admin.sendChunk({ ...details, clientId: client.id }, 0, bytes.subarray(0, 1000));
    expect(codes(await rest(other.id))).toEqual(['UPLOAD_CHANGED']);
    expect(await client.sendChunk(details, 1000, bytes.subarray(1000))).toMatchObject({ receivedBytes: 0, file: null });
    await client.mutate('fileUploadCancel', { uploadId: details.uploadId });
    expect((await rest(client.id)).file).toMatchObject({ size: bytes.length });
  });

  test("are held to none of a client's limits, and use up none", async () => {
    const [admin, client] = [await app.admin(), await app.client()];
    const send = async () => codes(await admin.upload(pdfBytes(), { clientId: client.id }));
    for (let batch = 0; batch < 7; batch++) expect(await send()).toEqual([]);
    await app.sql(
      `insert into client_file (id, owner_id, uploader_id, from_firm, upload_id, batch_id, name, size, sha256, category,
         search_text, state, received_bytes, created_at, touched_at)
       select gen_random_uuid(), $1, $2, true, n, n, 'a.pdf', $3, '', 'GENERAL', '', 'receiving', 0, $4, $4
       from generate_series(1, $5::integer) n`,
      [client.id, admin.id, uploadLimits.fileBytes, app.now(), uploadLimits.filesPerDay],
    );
    expect([await send(), codes(await client.upload())]).toEqual([[], []]);
  });
});

describe('staff', () => {
  async function newColleague(admin: ApiClient, email = newEmail('staff'), invitation = 1) {
    await admin.mutate('staffInvite', { email, role: 'OWNER' });
    const { token } = passwordLinkIn(await app.mailbox.waitFor(email, /invitation/, invitation));
    const colleague = app.visitor();
    const { viewer } = await colleague.begin('invitationAccept', { token, password: PASSWORD });
    expect(viewer.isAdmin).toBe(true);
    return colleague;
  }

  test('a client is never made staff, and the last administrator stays though another is invited', async () => {
    const [admin, email] = [await app.admin(), newEmail('staff')];
    expect(codes(await admin.mutate('staffInvite', { email: 'client@example.com' }))).toEqual(['ALREADY_REGISTERED']);
    await Promise.all([admin.mutate('staffInvite', { email }), admin.mutate('staffInvite', { email })]);
    expect(await mailCount(email, '%invitation%')).toBe(1);
    expect(codes(await admin.mutate('staffRemove', { id: admin.id }))).toEqual(['LAST_ADMIN']);
    expect(codes(await admin.mutate('clientDeactivate', { id: admin.id }))).toEqual(['NOT_FOUND']);
  });

  test('someone removed is signed out, and comes back only by a new invitation', async () => {
    const admin = await app.admin();
    const colleague = await newColleague(admin);
    await admin.mutate('staffRemove', { id: colleague.id });
    expect(await isSignedIn(colleague)).toBe(false);
    await admin.mutate('staffInvite', { email: colleague.email, role: 'OWNER' });
    await expect(colleague.signIn()).rejects.toThrow('Failed to sign in');
    expect((await newColleague(admin, colleague.email, 2)).id).toBe(colleague.id);
    await admin.mutate('staffRemove', { id: colleague.id });
  });

  test('of administrators who all leave at once, exactly one stays', async () => {
    const admin = await app.admin();
    const all = [admin, await newColleague(admin), await newColleague(admin), await newColleague(admin)];
    const outcomes = await Promise.all(all.map((person) => person.mutate('staffRemove', { id: person.id })));
    expect(outcomes.flatMap(codes)).toEqual(['LAST_ADMIN']);
    expect((await Promise.all(all.map(isSignedIn))).filter(Boolean)).toHaveLength(1);
  });
});
