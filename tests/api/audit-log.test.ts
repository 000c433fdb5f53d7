import { beforeAll, expect, test } from 'vitest';
import { MINUTE_MS } from '#common/limits';
import { restore } from '../../server/src/commands/restore';
import type { ApiClient } from '../support/api-client';
import { newInstallation, newKey, runCommand } from '../support/backups';
import { readCsv } from '../support/csv';
import { addAuthenticator } from '../support/two-step';
import { uploadLogo } from '../support/invoices';
import { newEmail, PASSWORD } from '../support/people';
import { keptReleases } from '../support/releases';
import { passwordLinkIn } from '../support/smtp';
import { useTestApp } from '../support/test-app';
import { routes } from './access-table';

const app = useTestApp();
let admin: ApiClient;
beforeAll(async () => void (admin = await app.admin()));

/** Oldest first. */
async function entries(filter: object, fields: string, reader = admin) {
  const query = `query ($filter: AuditFilter) { auditEvents(filter: $filter, first: 100) { nodes { ${fields} } } }`;
  return (await reader.query(query, { filter })).auditEvents.nodes.toReversed();
}

async function loggedBy(work: () => Promise<unknown>, fields = 'action detail') {
  const before = new Set((await entries({}, 'id')).map(({ id }) => id));
  await work();
  return (await entries({}, `id ${fields}`)).filter(({ id }) => !before.has(id));
}

test('an entry keeps the names and address that people had then, in the API and in the export', async () => {
  const client = await app.client({ firstName: 'Sample', lastName: 'Before' });
  const { file } = await client.upload();
  await admin.mutate('profileUpdate', { firstName: 'Reviewer', lastName: 'Before' });
  await admin.mutate('fileReview', { ids: [file.id] });
  await admin.mutate('profileUpdate', { firstName: 'Reviewer', lastName: 'After' });
  await admin.mutate('clientUpdate', { id: client.id, lastName: 'After' });
  await admin.mutate('clientEmailChange', { id: client.id, email: newEmail() });

  const [, reviewed] = await entries({ fileId: file.id }, 'actor { id lastName isAdmin } client { id lastName email }');
  expect(reviewed).toEqual({
    actor: { id: admin.id, lastName: 'Before', isAdmin: true },
    client: { id: client.id, lastName: 'Before', email: client.email },
  });
  const names = { actorName: 'Reviewer Before', subjectName: 'Sample Before' };
  expect((await entries({ fileId: file.id }, 'actorName subjectName'))[1]).toEqual(names);
  expect((await readCsv(admin, `/exports/audit.csv?file=${file.id}`))[0]).toMatchObject({
    By: names.actorName,
    Client: names.subjectName,
    'Client email': client.email,
  });
});

test('a rename is logged with its text before and after, and saving the same again is not', async () => {
  const client = await app.client({ firstName: 'Sample', lastName: 'Before' });
  const rename = () => client.mutate('profileUpdate', { firstName: 'Sample', lastName: 'After' });
  expect(await loggedBy(() => rename().then(rename))).toMatchObject([{ action: 'DETAILS_CHANGED' }]);
  expect((await entries({ clientId: client.id }, 'actorName changes { label from to }')).at(-1)).toEqual({
    actorName: 'Sample Before',
    changes: [{ label: 'Last name', from: 'Before', to: 'After' }],
  });
  const [exported] = await readCsv(admin, `/exports/audit.csv?client=${client.id}`);
  expect(exported!.Changes).toBe('Last name: “Before” to “After”');
});

test("every change to someone's access is logged once, under whoever made it", async () => {
  const email = newEmail();
  const { id } = (await admin.mutate('invitationSend', { email }, 'client { id }')).client;
  await admin.mutate('invitationSend', { email });
  await app.mailbox.waitFor(email);
  for (const name of ['invitationRevoke', 'invitationRevoke', 'invitationResend']) await admin.mutate(name, { id });
  const client = app.visitor();
  const invitation = passwordLinkIn(await app.mailbox.waitFor(email, /invitation/, 2));
  await client.begin('invitationAccept', { token: invitation.token, password: PASSWORD });
  await client.mutate('passwordChange', { currentPassword: PASSWORD, newPassword: `${PASSWORD} two` });
  await app.visitor().mutate('passwordResetRequest', { email });
  const { token } = passwordLinkIn(await app.mailbox.waitFor(email, /Reset/));
  await client.begin('passwordReset', { token, password: `${PASSWORD} three` });
  await addAuthenticator(client);
  await admin.mutate('accountSessionsEnd', { id });

  const logged = await entries({ clientId: id }, 'action actor { id }');
  expect(logged.map(({ action, actor }) => [action, actor.id])).toEqual([
    ['INVITATION_SENT', admin.id],
    ['INVITATION_REVOKED', admin.id],
    ['INVITATION_RESENT', admin.id],
    ['INVITATION_ACCEPTED', id],
    ['PASSWORD_CHANGED', id],
    ['PASSWORD_RESET', id],
    ['SECOND_FACTOR_CHANGED', id],
    ['SESSIONS_ENDED', admin.id],
  ]);
});

test('a change of logo is logged once, as about the firm', async () => {
  const logged = await loggedBy(async () => {
    await uploadLogo(admin, undefined, { name: 'First' });
    const { id } = (await uploadLogo(admin, undefined, { name: 'Second' })).logo;
    for (const name of ['logoSetDefault', 'logoSetDefault', 'logoDelete', 'logoDelete'])
      await admin.mutate(name, { id });
  }, 'action detail client { email isAdmin }');
  expect(logged).toMatchObject([
    { action: 'LOGO_ADDED', detail: 'First', client: { email: '', isAdmin: false } },
    { action: 'LOGO_ADDED', detail: 'Second' },
    { action: 'LOGO_MADE_DEFAULT', detail: 'Second' },
    { action: 'LOGO_DELETED', detail: 'Second' },
  ]);
});

test('an entry may be about an address that has no account', async () => {
  const email = newEmail();
  const logged = await loggedBy(async () => {
    const { request } = await admin.mutate('calculatorCodeIssue', { email }, 'request { id }');
    await admin.mutate('calculatorCodeRevoke', request);
  }, 'action clientId subjectName client { email createdAt mustEnrol }');
  const about = { clientId: null, subjectName: email, client: { email } };
  expect(logged).toMatchObject([
    { action: 'CALCULATOR_CODE_ISSUED', ...about },
    { action: 'CALCULATOR_CODE_REVOKED', ...about },
  ]);
});

test.each(Object.keys(routes).flatMap((route) => /^GET \/exports\/(.+\.csv)/.exec(route)?.[1] ?? []))(
  'exporting %s is logged',
  async (name) => {
    const [query, detail] =
      name === 'books.csv'
        ? ['?layout=xero&part=invoices&from=2030-01-01&to=2030-12-31', 'xero-invoices-2030-01-01-to-2030-12-31.csv']
        : ['', name];
    const logged = await loggedBy(() => readCsv(admin, `/exports/${name}${query}`));
    expect(logged).toMatchObject([{ action: 'LIST_EXPORTED', detail }]);
  },
);

test("release 0.1.0's entries stay whole, take the names of the day of the upgrade, and cannot be altered", async () => {
  const { backup, sample, madeAt } = keptReleases().find(({ version }) => version === '0.1.0')!;
  const { app: upgraded, config } = await newInstallation({ MASTER_KEY: newKey() });
  await runCommand(() => restore(config, backup));
  upgraded.advance(madeAt + 10 * MINUTE_MS - Date.now());
  await upgraded.restart();
  const reader = await upgraded.admin();
  const client = await upgraded.visitor().signIn(sample.client.email, sample.client.password);
  const { viewer: then } = await client.query('{ viewer { id email firstName lastName } }');
  await client.mutate('profileUpdate', { firstName: 'Renamed', lastName: 'Later' });

  const fields = 'action detail actor { id email firstName lastName } client { id email firstName lastName }';
  for (const { id } of [...sample.files, { id: sample.withdrawnId }]) {
    const [first] = await entries({ fileId: id }, fields, reader);
    expect(first).toMatchObject({ action: 'FILE_UPLOADED', detail: expect.stringContaining('.'), client: then });
    expect(first.actor.email).toMatch(/@/);
  }
  await expect(upgraded.sql(`update audit_event set detail = ''`)).rejects.toThrow('append-only');
});
