import { randomUUID } from 'node:crypto';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { DAY_MS } from '#common/limits';
import type { ApiClient } from '../support/api-client';
import { proofFor } from '../support/human';
import { hang, mailLog, mailServerBack, mailServerDown, outboxSettled, subjectsAt } from '../support/outbox';
import { newEmail, PASSWORD } from '../support/people';
import { sendRequest } from '../support/requests';
import { passwordLinkIn } from '../support/smtp';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp();
let admin: ApiClient;
beforeEach(async () => void (admin = await app.admin()));
afterEach(() => mailServerBack(app));

const remind = (id: string) => admin.mutate('reminderSend', { clientIds: [id], message: `You owe ${randomUUID()}` });
const invite = async (email: string) => (await admin.mutate('invitationSend', { email }, 'client { id }')).client.id;
const attention = async () => (await admin.query('{ attention { failedMail waitingMail } }')).attention;

describe('goes to the address that its person has now', () => {
  test('after an outage', async () => {
    const [client, email] = [await app.client(), newEmail()];
    mailServerDown(app);
    await remind(client.id);
    await admin.mutate('clientEmailChange', { id: client.id, email, oldAddressWasWrong: true });
    expect(await mailLog(admin, email)).toMatchObject([{ subject: expect.stringMatching(/^Reminder/) }, {}]);
    await mailServerBack(app);
    expect(subjectsAt(app, client.email)).toEqual(['Your client portal email address has changed']);
    expect(subjectsAt(app, email)).toContain('Reminder from Quarter Section CPA');
  });

  test('even if the change was made behind the outbox’s back', async () => {
    const [client, email] = [await app.client(), newEmail()];
    mailServerDown(app);
    await remind(client.id);
    await app.sql('update account set email = $1 where id = $2', [email, client.id]);
    await mailServerBack(app);
    expect([subjectsAt(app, client.email).length, subjectsAt(app, email).length]).toEqual([0, 1]);
  });

  test('even if the server was keeping it waiting at the old one', async () => {
    const [client, email] = [await app.client(), newEmail()];
    const { recover, reached } = hang(app, 'to', client.email);
    await remind(client.id);
    await reached;
    await admin.mutate('clientEmailChange', { id: client.id, email });
    recover();
    await outboxSettled(app);
    expect(app.mailbox.to(client.email, /Reminder/)).toEqual([]);
    expect(app.mailbox.to(email, /Reminder/)).toHaveLength(1);
  });

  test('and a mail that the old address refused is tried at the new one', async () => {
    const [client, email] = [await app.client(), newEmail()];
    app.mailbox.refusals.set(client.email, 550);
    await remind(client.id);
    await outboxSettled(app);
    await admin.mutate('clientEmailChange', { id: client.id, email });
    await app.mailbox.waitFor(email, /Reminder/);
  });
});

describe('that cannot reach a client fails in front of staff', () => {
  test('once they are deactivated, and can be retried once they are back', async () => {
    const client = await app.client();
    const before = (await attention()).failedMail;
    mailServerDown(app);
    await remind(client.id);
    await admin.mutate('clientDeactivate', { id: client.id });
    await mailServerBack(app);
    const [mail] = await mailLog(admin, client.email);
    expect(mail).toMatchObject({ status: 'FAILED', lastError: 'Sample Client is deactivated.' });
    expect((await attention()).failedMail).toBe(before + 1);
    expect((await admin.mutate('mailRetry', { id: mail.id })).userErrors).toMatchObject([{ code: 'MAIL_BLOCKED' }]);
    expect(subjectsAt(app, client.email)).toEqual([]);

    await admin.mutate('clientReactivate', { id: client.id });
    await admin.mutate('mailRetry', { id: mail.id });
    await app.mailbox.waitFor(client.email, /Reminder/);
  });

  test('once their invitation is revoked, and the revoked address hears of no change', async () => {
    const email = newEmail();
    mailServerDown(app);
    const id = await invite(email);
    await remind(id);
    await admin.mutate('invitationRevoke', { id });
    expect(await mailLog(admin, email)).toMatchObject([{ status: 'CANCELLED' }, { status: 'FAILED' }]);
    await admin.mutate('clientEmailChange', { id, email: newEmail() });
    await mailServerBack(app);
    expect(subjectsAt(app, email)).toEqual([]);
  });
});

describe('is cancelled when its reason has gone', () => {
  test('a replaced invitation leaves only the link that works', async () => {
    const email = newEmail();
    mailServerDown(app);
    const id = await invite(email);
    app.advance(31_000);
    await admin.mutate('invitationResend', { id });
    await mailServerBack(app);
    expect(await mailLog(admin, email)).toMatchObject([{ status: 'CANCELLED' }, { status: 'SENT' }]);
    const { token } = passwordLinkIn(app.mailbox.to(email)[0]!);
    expect((await app.visitor().begin('invitationAccept', { token, password: PASSWORD })).userErrors).toEqual([]);
  });

  test('a corrected address has one invitation waiting, and the other shows as cancelled at once', async () => {
    const email = newEmail();
    mailServerDown(app);
    const id = await invite(newEmail());
    await admin.mutate('clientEmailChange', { id, email });
    const mails = await app.sql('select status from mail where person_id = $1 order by status', [id]);
    expect(mails).toEqual([{ status: 'cancelled' }, { status: 'waiting' }]);
    await mailServerBack(app);
    expect(app.mailbox.to(email)).toHaveLength(1);
  });

  test('a removed colleague gets no notice', async () => {
    const [colleague, client] = [await app.client(), await app.client()];
    await app.sql("update account set role = 'OWNER' where id = $1", [colleague.id]);
    mailServerDown(app);
    await client.upload(undefined, { batchSize: 1 });
    await admin.mutate('staffRemove', { id: colleague.id });
    await mailServerBack(app);
    expect(await mailLog(admin, colleague.email)).toMatchObject([{ status: 'CANCELLED' }]);
    expect(subjectsAt(app, colleague.email)).toEqual([]);
  });

  test('nobody is chased for a request that was closed, or told of a message that they have read', async () => {
    const client = await app.client();
    mailServerDown(app);
    await sendRequest(admin, [client.id]);
    await admin.mutate('messageSend', { clientId: client.id, draftId: randomUUID(), body: 'Hello' });
    await waitFor('both mails', async () => (await mailLog(admin, client.email)).length === 2);
    await app.sql("update document_request set state = 'closed' where client_id = $1", [client.id]);
    await app.sql('update message set read_at = now() where client_id = $1', [client.id]);
    await mailServerBack(app);
    expect(await mailLog(admin, client.email)).toMatchObject([{ status: 'CANCELLED' }, { status: 'CANCELLED' }]);
  });

  test('a revoked calculator code does not go', async () => {
    const email = newEmail();
    mailServerDown(app);
    const { request } = await admin.mutate('calculatorCodeIssue', { email }, 'request { id mail { status } }');
    expect(request.mail).toEqual({ status: 'WAITING' });
    await admin.mutate('calculatorCodeRevoke', { id: request.id });
    await mailServerBack(app);
    expect(subjectsAt(app, email)).toEqual([]);
  });
});

describe('as staff see it', () => {
  test('it is on Today, can be cancelled, and is then not a failure', async () => {
    const client = await app.client();
    const before = await attention();
    mailServerDown(app);
    await remind(client.id);
    expect(await attention()).toEqual({ ...before, waitingMail: 1 });
    const [{ id }] = await mailLog(admin, client.email);
    expect((await admin.mutate('mailDismiss', { id })).userErrors).toEqual([]);
    await mailServerBack(app);
    expect(subjectsAt(app, client.email)).toEqual([]);
    expect(await attention()).toEqual(before);
    expect((await admin.query('{ mails(status: FAILED) { nodes { id } } }')).mails.nodes).not.toContainEqual({ id });
    expect(await app.sql("select from audit_event where action = 'MAIL_CANCELLED'")).toHaveLength(1);
  });

  test('a second Resend or Replace says that it sent nothing, unless the first was refused', async () => {
    const [email, refused] = [newEmail(), newEmail()];
    const id = await invite(email);
    const tooSoon = [{ code: 'JUST_SENT', retryAfterSeconds: expect.any(Number) }];
    expect((await admin.mutate('invitationResend', { id })).userErrors).toMatchObject(tooSoon);
    await admin.mutate('calculatorCodeIssue', { email });
    expect((await admin.mutate('calculatorCodeIssue', { email })).userErrors).toMatchObject(tooSoon);

    app.mailbox.refusals.set(refused, 550);
    const bounced = await invite(refused);
    await outboxSettled(app);
    const { client } = await admin.query(`{ client(id: "${bounced}") { invitationMail { status } } }`);
    expect(client.invitationMail).toEqual({ status: 'FAILED' });
    expect(await (await admin.fetch('/exports/clients.csv')).text()).toContain(
      `"${refused}",,"Invitation not delivered"`,
    );
    expect((await admin.mutate('invitationResend', { id: bounced })).userErrors).toEqual([]);
  });
});

test('a deleted enquiry takes its mail with it, and the text of sent mail is erased after 30 days', async () => {
  const [visitor, client] = [app.visitor(), await app.client()];
  const enquiry = { submissionId: randomUUID(), firstName: 'Sample', lastName: 'Visitor', email: newEmail() };
  await visitor.mutate('contactSend', { ...enquiry, proof: await proofFor(visitor, 'contact_form') });
  await remind(client.id);
  await outboxSettled(app);
  const mailOf = () => app.sql('select from mail where reply_to = $1', [enquiry.email]);
  expect(await mailOf()).toHaveLength(1);
  const [{ id }] = await app.sql('select id from enquiry where email = $1', [enquiry.email]);
  await admin.mutate('enquiryDelete', { id });
  expect(await mailOf()).toEqual([]);

  const bodiesAfter = async (days: number) => {
    app.advance(days * DAY_MS);
    await app.server.services.mail.tidy();
    return app.sql('select body from mail where recipient = $1', [client.email]);
  };
  expect(await bodiesAfter(29)).toEqual([{ body: expect.stringContaining('You owe') }]);
  expect(await bodiesAfter(1)).toEqual([{ body: null }]);
});
