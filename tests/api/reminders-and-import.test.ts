import { randomUUID } from 'node:crypto';
import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { MIB, MINUTE_MS } from '#common/limits';
import { type ApiClient, USER_ERRORS } from '../support/api-client';
import { newEmail } from '../support/people';
import { startPushService } from '../support/push-service';
import { pdfBytes } from '../support/sample-files';
import { runCli } from '../support/server-process';
import { useTestApp } from '../support/test-app';

const pushService = await startPushService();
const app = useTestApp({ PUSH_ORIGINS: pushService.origin });
afterAll(pushService.stop);

const messages = ({ userErrors }: any) => userErrors.map(({ message }: any) => message);
const mailCount = async (to: string, subject: string) =>
  (await app.sql('select from mail where recipient = $1 and subject like $2', [to, subject])).length;

describe('reminders', () => {
  const send = (admin: ApiClient, input: object) =>
    admin.mutate('reminderSend', input, 'sentCount failures { who reason }');
  const LIST =
    'query ($filter: ReminderFilter) { reminders(filter: $filter) { nodes { id message reminderType readAt } } }';
  const list = async (person: ApiClient, filter = {}) => (await person.query(LIST, { filter })).reminders.nodes;

  test('reach their client alone, in the portal and by mail, and move to the history when read', async () => {
    const [admin, client, other] = [await app.admin(), await app.client(), await app.client()];
    const message = 'Send the <b>T4</b>\nby Friday.';
    await send(admin, { clientIds: [client.id], message: ` ${message} `, reminderType: 'DEADLINE' });

    const mail = await app.mailbox.waitFor(client.email, /Reminder .*: Deadline/);
    expect(mail.html).toContain('Send the &lt;b&gt;T4&lt;/b&gt;<br>by Friday.');
    const [reminder] = await list(client, { read: false });
    expect(reminder).toMatchObject({ message, reminderType: 'DEADLINE', readAt: null });
    expect([await list(other), await list(other, { clientId: client.id })]).toEqual([[], []]);

    const markRead = (person: ApiClient) =>
      person.mutate('reminderMarkRead', { id: reminder.id }, 'reminder { readAt }');
    for (const person of [other, admin]) expect(messages(await markRead(person))).toEqual(['Reminder not found']);
    const { readAt } = (await markRead(client)).reminder;
    expect((await markRead(client)).reminder).toEqual({ readAt });
    expect(await list(client, { read: false })).toEqual([]);
    expect(await list(client, { read: true })).toEqual([{ ...reminder, readAt: expect.any(String) }]);
    expect(await list(admin, { clientId: client.id })).toEqual([{ ...reminder, readAt }]);
  });

  test('go once on a double click, and a repeat reaches only those who were missed', async () => {
    const [admin, one, two, three] = [await app.admin(), await app.client(), await app.client(), await app.client()];
    const clicks = [
      [one.id, two.id],
      [two.id, one.id],
      [one.id, one.id, two.id],
    ];
    const counts = await Promise.all(clicks.map((clientIds) => send(admin, { clientIds, message: 'Twice?' })));
    expect(counts.map(({ sentCount }) => sentCount).toSorted()).toEqual([0, 0, 2]);

    const sending = { message: 'Resumed', sendId: randomUUID() };
    await send(admin, { ...sending, clientIds: [one.id] });
    app.advance(MINUTE_MS);
    expect((await send(admin, { ...sending, clientIds: [one.id, three.id] })).sentCount).toBe(1);
    expect((await send(admin, { clientIds: [two.id], message: 'Twice?' })).sentCount).toBe(1);
    expect(await Promise.all([one, two, three].map(({ email }) => mailCount(email, 'Reminder%')))).toEqual([2, 2, 1]);
  });

  test('are pushed with their count on the badge, as returned files are', async () => {
    const [admin, client, device] = [await app.admin(), await app.client(), pushService.device()];
    await client.mutate('pushSubscribe', device.subscription);
    await send(admin, { clientIds: [client.id], message: 'Pushed' });
    expect((await device.waitFor()).payload).toMatchObject({ tag: 'reminder', badge: 1 });
    await admin.upload(pdfBytes(), { clientId: client.id, batchSize: 1 });
    expect((await device.waitFor(2)).payload).toMatchObject({ tag: 'file' });
  });

  test('name each client whom they cannot reach, and still go to the rest', async () => {
    const admin = await app.admin();
    const invite = async (firstName: string) =>
      (await admin.mutate('invitationSend', { email: newEmail(), firstName }, 'client { id }')).client.id;
    const [invited, shut, revoked, unknown] = [
      await invite('Invited'),
      await invite('Shut'),
      await invite('Revoked'),
      'x',
    ];
    await admin.mutate('clientDeactivate', { id: shut });
    await admin.mutate('invitationRevoke', { id: revoked });
    expect(await send(admin, { clientIds: [shut, invited, revoked, unknown], message: 'Hello' })).toMatchObject({
      sentCount: 1,
      failures: [
        { who: 'Shut', reason: 'Deactivated' },
        { who: 'Revoked', reason: 'Invitation revoked' },
        { who: unknown, reason: 'Client not found' },
      ],
    });

    const refusal = async (clientIds: string[], message: string) => messages(await send(admin, { clientIds, message }));
    expect(await refusal([], 'Hello')).toEqual(['Please select a client and enter a message.']);
    expect(await refusal([invited], ' \n')).toEqual(['Please select a client and enter a message.']);
    expect(await refusal([admin.id], 'Hello')).toEqual(['Client not found']);
    expect(await refusal([invited], 'x'.repeat(2001))).toEqual(['A reminder can have at most 2,000 characters.']);
    expect(await refusal(Array(101).fill(invited), 'Hello')).toEqual(['One request can name at most 100 clients.']);
  });
});

describe('importing clients', () => {
  const PREVIEW = `mutation ($input: ClientImportPreviewInput!) { clientImportPreview(input: $input) {
    clients { email firstName lastName companyName phone } skipped { row reason } ${USER_ERRORS} } }`;
  const preview = async (admin: ApiClient, file: string | Buffer) =>
    (await (await admin.multipart(PREVIEW, {}, Buffer.from(file), 'file')).json()).data.clientImportPreview;

  test('previews without changing anything, invites each once, and reports each failure', async () => {
    const [admin, email] = [await app.admin(), newEmail()];
    const file = `Name,Email,Phone\nChanged Name,client@example.com,\nAnn Sample,${email},555-0101\nStaff,admin@example.com,`;
    const { clients, skipped } = await preview(admin, file);
    expect(clients).toEqual([{ email, firstName: 'Ann', lastName: 'Sample', companyName: null, phone: '555-0101' }]);
    expect(skipped).toEqual([
      { row: 2, reason: expect.stringContaining('client@example.com is already a client') },
      { row: 4, reason: 'admin@example.com belongs to a member of staff.' },
    ]);
    expect(await mailCount(email, '%')).toBe(0);

    const input = { clients: [{ email: 'broken' }, ...clients, { email: 'client@example.com', firstName: 'Changed' }] };
    const runs = await Promise.all(
      [1, 2].map(() => admin.mutate('clientImport', input, 'invitedCount failures { who reason }')),
    );
    expect(runs.map(({ invitedCount }) => invitedCount).toSorted()).toEqual([0, 1]);
    expect(runs[0].failures).toEqual([{ who: 'broken', reason: 'Please enter a valid email address.' }]);
    expect(await mailCount(email, '%invitation%')).toBe(1);
    expect(
      await app.sql('select first_name, phone from account where email = any($1) order by 1', [
        [email, 'client@example.com'],
      ]),
    ).toEqual([
      { first_name: 'Ann', phone: '555-0101' },
      { first_name: 'Sample', phone: null },
    ]);
    expect((await preview(admin, file)).clients).toEqual([]);
  });

  test('refuses a file past 5 MB', async () => {
    const admin = await app.admin();
    const padded = (size: number) => Buffer.from('Email\na@example.com'.padEnd(size, '\n'));
    expect((await preview(admin, padded(5 * MIB))).clients).toHaveLength(1);
    for (const size of [5 * MIB + 1, 9 * MIB]) {
      expect(messages(await preview(admin, padded(size)))).toEqual([expect.stringContaining('larger than 5 MB')]);
    }
  });

  test('by command, a dry run needs no settings and writes nothing, and a real one invites', async () => {
    const [folder, email] = [await mkdtemp(join(tmpdir(), 'import-')), newEmail()];
    onTestFinished(() => rm(folder, { recursive: true }));
    const path = join(folder, 'list.csv');
    await writeFile(path, `Email;Company\n${email};Sample Co.\n;No Address Inc.\n`);
    const run = async (settings: Record<string, string>, ...flags: string[]) =>
      JSON.parse((await runCli(['clients', 'import', path, ...flags], settings)).stdout);
    const reading = {
      clients: [
        { email, firstName: null, lastName: null, companyName: 'Sample Co.', phone: null },
        { email: '', firstName: null, lastName: null, companyName: 'No Address Inc.', phone: null },
      ],
      skipped: [],
    };
    expect(await run({ APP_MODE: 'production', DATA_DIR: join(folder, 'data') }, '--dry-run')).toEqual(reading);
    expect(await readdir(folder)).toEqual(['list.csv']);
    expect(await run({ ...app.data.env, APP_URL: app.server.url })).toEqual(reading);
    await app.mailbox.waitFor(email, /invitation/);

    const quiet = newEmail();
    await writeFile(path, `Email,Name\n${quiet},Ann Quiet\n${quiet},Bo Quiet`);
    expect((await run({ ...app.data.env }, '--no-invite')).households).toEqual([['Ann Quiet', 'Bo Quiet']]);
    expect([await app.sql('select from client where email = $1', [quiet]), await mailCount(quiet, '%')]).toEqual([
      [{}, {}],
      0,
    ]);
  });
});
