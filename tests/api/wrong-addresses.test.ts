import { randomUUID } from 'node:crypto';
import { beforeEach, expect, test } from 'vitest';
import type { ApiClient } from '../support/api-client';
import { sendInvoice } from '../support/invoices';
import { outboxSettled } from '../support/outbox';
import { newEmail, PASSWORD } from '../support/people';
import { sendRequest } from '../support/requests';
import { passwordLinkIn } from '../support/smtp';
import { useTestApp } from '../support/test-app';
import { waitFor } from '../support/wait';

const app = useTestApp();
let admin: ApiClient;
beforeEach(async () => void (admin = await app.admin()));

const invite = async (email: string) => (await admin.mutate('invitationSend', { email }, 'client { id }')).client.id;
const subjectsTo = async (email: string) =>
  (await app.sql('select subject from mail where recipient = $1 order by created_at', [email])).map(
    (row) => row.subject,
  );
const invoiceCount = async (person: ApiClient) =>
  (await person.query('{ invoices { totalCount } }')).invoices.totalCount;

async function accept(email: string) {
  const person = app.visitor();
  const { token } = passwordLinkIn(await app.mailbox.waitFor(email, /invitation/));
  await person.begin('invitationAccept', { token, password: `${PASSWORD} two` });
  return person;
}

test("a receipt and a second copy go to the client's present address", async () => {
  const [client, email] = [await app.client(), newEmail()];
  const { id } = (await sendInvoice(admin, { clientEmail: client.email })).invoice;
  await app.mailbox.waitFor(client.email, /Invoice/);
  await admin.mutate('clientEmailChange', { id: client.id, email });
  const before = await subjectsTo(client.email);

  await admin.mutate('invoiceMarkPaid', { id, sendReceipt: true });
  await app.mailbox.waitFor(email, /Receipt/);
  await waitFor(
    'the resend',
    async () => !(await admin.mutate('invoiceResend', { id, requestId: randomUUID() })).userErrors[0],
  );
  await app.mailbox.waitFor(email, /Receipt/, 2);
  expect(await subjectsTo(client.email)).toEqual(before);
  expect((await admin.query(`{ invoice(id: "${id}") { clientEmail currentEmail } }`)).invoice).toEqual({
    clientEmail: client.email,
    currentEmail: email,
  });
});

test("correcting an invitation leaves the wrong address's invoices with that address", async () => {
  const [wrong, right] = [newEmail(), newEmail()];
  await sendInvoice(admin, { clientEmail: wrong });
  const id = await invite(wrong);
  await sendInvoice(admin, { clientEmail: wrong });
  await admin.mutate('clientEmailChange', { id, email: right });
  expect(await invoiceCount(await accept(right))).toBe(0);
  const { invoices } = await admin.query(`{ invoices(filter: { clientId: "${await invite(wrong)}" }) { totalCount } }`);
  expect(invoices.totalCount).toBe(2);
});

test('a stranger who accepted a misaddressed invitation is shut out, and not told the right address', async () => {
  const [stranger, email] = [await app.client(), newEmail()];
  await admin.mutate('clientEmailChange', { id: stranger.id, email, oldAddressWasWrong: true });
  await expect(stranger.query('{ viewer { id } }')).rejects.toThrow('UNAUTHENTICATED');
  expect((await app.mailbox.waitFor(stranger.email, /address has changed/)).text).not.toContain(email);
  await expect(app.visitor().signIn(email, PASSWORD)).rejects.toThrow('Failed to sign in');
  expect((await accept(email)).id).toBe(stranger.id);
});

test('an address with an open invitation to the staff cannot be invited as a client until that is revoked', async () => {
  const email = newEmail();
  await admin.mutate('staffInvite', { email });
  const [refusal] = (await admin.mutate('invitationSend', { email })).userErrors;
  expect(refusal.message).toContain('has an invitation to join the staff');
  const [{ id }] = await app.sql('select id from account where email = $1', [email]);
  await admin.mutate('invitationRevoke', { id });
  await invite(email);
  expect(await app.sql('select role from account where id = $1', [id])).toEqual([{ role: null }]);
});

test('nothing goes to an address whose invitation was revoked, and staff are not told that it did', async () => {
  const email = newEmail();
  const id = await invite(email);
  await sendRequest(admin, [id]);
  await app.mailbox.waitFor(email, /./, 2);
  await admin.mutate('invitationRevoke', { id });
  const before = await subjectsTo(email);

  expect(await sendRequest(admin, [id], { title: 'Another' })).toMatchObject({
    sentCount: 0,
    skipped: [{ clientId: id, reason: 'Invitation revoked.' }],
  });
  const followUp = await admin.mutate('requestFollowUp', { clientId: id }, 'sentCount skippedCount');
  expect(followUp).toMatchObject({ sentCount: 0, skippedCount: 1 });
  expect(
    (await admin.mutate('messageSend', { clientId: id, draftId: randomUUID(), body: 'Hello' })).userErrors,
  ).toEqual([]);
  expect(await subjectsTo(email)).toEqual(before);
});

test('a refused invoice outlasts marking it paid and unpaid, and asks for attention until it is dismissed', async () => {
  const clientEmail = newEmail();
  const failedMail = async () => (await admin.query('{ attention { failedMail } }')).attention.failedMail;
  await outboxSettled(app);
  const before = await failedMail();
  app.mailbox.refusals.set(clientEmail, 550);
  const { id, mail } = (await sendInvoice(admin, { clientEmail })).invoice;
  await waitFor('the refusal', async () => (await failedMail()) > before);
  await admin.mutate('invoiceMarkPaid', { id, sendReceipt: false });
  await admin.mutate('invoiceReopen', { id });
  expect(await failedMail()).toBe(before + 1);

  expect((await admin.mutate('mailDismiss', { id: mail.id })).userErrors).toEqual([]);
  expect(await failedMail()).toBe(before);
  expect((await admin.query(`{ mail(id: "${mail.id}") { withdrawn lastError } }`)).mail).toEqual({
    withdrawn: true,
    lastError: expect.stringContaining('Mailbox unavailable'),
  });
});
