import { expect, test } from 'vitest';
import { USER_ERRORS } from '../support/api-client';
import { newEmail } from '../support/people';
import { useTestApp } from '../support/test-app';

const app = useTestApp({ ADMIN_EMAILS: 'imported@example.com, invited@example.com' });

const namesAt = (email: string) =>
  app.sql('select first_name, last_name, company_name from account where email = $1', [email]);

test.each([
  ['invitationSend', 'is open'],
  ['invitationSend', 'was revoked'],
  ['staffInvite', 'was revoked'],
])('%s renames nobody when the first invitation %s, and says whose the address is', async (mutation, state) => {
  const [admin, email] = [await app.admin(), newEmail()];
  const { client } = await admin.mutate(mutation, { email, firstName: 'Zoë', lastName: 'Sample' }, 'client { id }');
  if (state === 'was revoked') await admin.mutate('invitationRevoke', client);
  const before = await namesAt(email);

  const spouse = await admin.mutate(mutation, { email, firstName: 'Spouse', lastName: 'Sample' });
  expect(await namesAt(email)).toEqual(before);
  expect(spouse.userErrors).toMatchObject([{ field: 'email', message: expect.stringContaining('of Zoë Sample.') }]);

  expect((await admin.mutate(mutation, { email, firstName: 'zoe' })).userErrors).toEqual([]);
  expect(await namesAt(email)).toEqual(before);
});

test("a company's address does not take the name of a person who is invited at it", async () => {
  const [admin, email] = [await app.admin(), newEmail()];
  await admin.mutate('invitationSend', { email, companyName: 'Sample Farms' });
  await admin.mutate('invitationSend', { email, firstName: 'Sample', lastName: 'Owner' });
  expect(await namesAt(email)).toEqual([{ first_name: null, last_name: null, company_name: 'Sample Farms' }]);
});

test('an import leaves out an address in ADMIN_EMAILS, and says why', async () => {
  const [admin, email] = [await app.admin(), 'imported@example.com'];
  const reason = expect.stringContaining('ADMIN_EMAILS');
  const preview = `mutation ($input: ClientImportPreviewInput!) {
    clientImportPreview(input: $input) { clients { email } skipped { row reason } ${USER_ERRORS} } }`;
  const { data } = await (
    await admin.multipart(preview, {}, Buffer.from('Email\nImported@example.com'), 'file')
  ).json();
  expect(data.clientImportPreview).toMatchObject({ clients: [], skipped: [{ row: 2, reason }] });

  const imported = await admin.mutate('clientImport', { clients: [{ email }] }, 'invitedCount failures { who reason }');
  expect(imported).toMatchObject({ invitedCount: 0, failures: [{ who: email, reason }] });
  expect(await namesAt(email)).toEqual([]);
});

test('an address in ADMIN_EMAILS is invited as staff, and never listed as a client', async () => {
  const [admin, email] = [await app.admin(), 'invited@example.com'];
  const { client } = await admin.mutate('invitationSend', { email }, 'client { id account { isAdmin } }');
  expect(client.account.isAdmin).toBe(true);
  const { clients, staff } = await admin.query(
    `{ clients(filter: { search: "${email}" }) { totalCount } staff { id } }`,
  );
  expect([clients.totalCount, staff]).toEqual([0, expect.arrayContaining([{ id: client.id }])]);
});

test('a client whom ADMIN_EMAILS makes an administrator is logged as that', async () => {
  const { id, email } = await app.client();
  await app.restart({ ADMIN_EMAILS: email });
  const query = `{ auditEvents(filter: { clientId: "${id}" }, first: 1) { nodes { action } } }`;
  expect((await (await app.admin()).query(query)).auditEvents.nodes).toEqual([{ action: 'STAFF_PROMOTED' }]);
});
