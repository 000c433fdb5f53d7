import { randomUUID } from 'node:crypto';
import {
  eventually,
  expectArrived,
  expectKept,
  expectRows,
  fillQuota,
  item,
  messagesOf,
  openTab,
  pdf,
  pick,
  shows,
  stored,
  tabPath,
  visit,
  write,
} from '../support/components/device';
import { expect, field, fill, find, press, screen, test, user, waitFor } from '../support/components/test';
import { requestsOf, sendRequest } from '../support/requests';
import { pdfBytes } from '../support/sample-files';
import type { Site } from '../support/site';

async function clientWithChecklist(site: Site) {
  const client = await site.newClient();
  await sendRequest(site.admin, [client.id]);
  const [request] = await requestsOf(client);
  return { client, request, path: `${tabPath('requests')}&request=${request.id}` };
}

async function doesNotApply(label: string, why: string) {
  await press('Does not apply', await item(label));
  await fill({ 'Tell us why, if you like': why });
  await press('Does not apply', await find('dialog'));
  await shows(await item(label), why);
}

const gone = (text: string | RegExp) => waitFor(() => expect(screen.queryByText(text)).toBeNull());

test('what was sent with the app closed still shows as done when it opens offline', async ({ site, tab }) => {
  const { client, path } = await clientWithChecklist(site);
  await visit(tab, client);
  tab.setOnline(false);
  await tab.openPortal(path);
  const slip = pdf('slip.pdf');
  await pick('Upload for T4', slip);
  await shows(await item('T4'), /Not sent yet.*slip.pdf.*Saved on this device/);
  await openTab('Messages');
  await write('It is on its way');

  const sync = await tab.startWorker();
  tab.setOnline(true);
  await sync();
  await expectArrived(client, slip);
  tab.setOnline(false);

  await tab.openPortal(path);
  await shows(await item('T4'), /^T4Received.*slip.pdf/);
  await openTab('Messages');
  await shows(await find('log'), /^You.*SentIt is on its way$/);
  await openTab('Dashboard');
  await find('link', 'Total Files 1');

  tab.setOnline(true);
  await expectKept(({ includes }) => includes.length === 2);
  tab.setOnline(false);
  await tab.openPortal('/client-portal');
  await find('link', 'Total Files 1');
  await expectRows('Recent files', 'slip.pdf');
  await openTab('Messages');
  expect((await find('log')).querySelectorAll('li')).toHaveLength(1);
});

test('every action works offline, shows as waiting through a reload, and then arrives', async ({ site, tab }) => {
  const { client, path } = await clientWithChecklist(site);
  await client.upload(pdfBytes(), { name: 'wrong.pdf' });
  await site.admin.mutate('reminderSend', { clientIds: [client.id], message: 'Instalment due' });
  await site.admin.mutate('messageSend', { clientId: client.id, draftId: randomUUID(), body: 'Hello' });
  await visit(tab, client);
  tab.setOnline(false);

  await press('Mark as Read');
  await press('Withdraw wrong.pdf');
  await press('Withdraw', await find('dialog'));
  await openTab('Messages 1 unread');
  await find('tab', 'Messages');
  await openTab('Profile');
  await fill({ 'First Name': 'Thảo' });
  await press('Save Changes');
  await screen.findByText('Welcome back, Thảo');
  await tab.openPortal(path);
  await doesNotApply('Receipts', 'None this year');
  await press('I have finished');
  await press('Finish anyway');
  await screen.findByText('Finished, but not sent yet');

  await tab.openPortal(path);
  await shows(await item('Receipts'), /None this year.*Saved on this device/);
  await screen.findByText('Finished, but not sent yet');
  await screen.findByText('Welcome back, Thảo');
  for (const name of ['Requests', 'Messages']) await find('tab', name);
  await openTab('Dashboard');
  await screen.findByText('2 answers, 1 withdrawal and 1 profile change not sent yet');
  await expectRows('Next steps', 'Answered, not sent yet');
  await expectRows('Recent files', /wrong.pdfWithdrawn. Saved on this device/);
  await expectRows('Unread reminders', /Read. Saved on this device/);
  for (const name of ['Total Files 0', 'Messages 0']) await find('link', name);

  tab.setOnline(true);
  await gone(/not sent yet/);
  const held = `{ viewer { firstName } unreadMessageCount files { totalCount } reminders(filter: { read: false }) { totalCount }
    requests { nodes { state items { clientNote } } } }`;
  await eventually(() => client.query(held)).toEqual({
    viewer: { firstName: 'Thảo' },
    unreadMessageCount: 0,
    files: { totalCount: 0 },
    reminders: { totalCount: 0 },
    requests: { nodes: [{ state: 'TO_REVIEW', items: [{ clientNote: null }, { clientNote: 'None this year' }] }] },
  });
  await screen.findByText('No files uploaded yet');
});

test('"I have finished" waits for its files, and a message waits for neither', async ({ site, tab }) => {
  const { client, path } = await clientWithChecklist(site);
  await tab.openPortal(path, client);
  let letThrough!: () => void;
  const held = new Promise<void>((resolve) => (letThrough = resolve));
  tab.intercept('mutation FileUpload(', (send) => held.then(send));
  await pick('Upload for T4', pdf('slip.pdf'));
  await shows(await item('T4'), 'Sending');
  await doesNotApply('Receipts', 'None');
  await press('I have finished');
  await screen.findByText('We will be told once this device has sent us the file that you added.');
  await openTab('Messages');
  await write('Nearly there');
  await eventually(() => messagesOf(client)).toEqual(['Nearly there']);
  const finishedAt = async () =>
    (await client.query('{ requests { nodes { finishedAt } } }')).requests.nodes[0].finishedAt;
  expect(await finishedAt()).toBeNull();

  letThrough();
  await eventually(finishedAt).not.toBeNull();
  await tab.openPortal(path);
  await screen.findByText(/^Thank you. We will look it over/);
});

test('"I have finished" is held back if one of its files is refused', async ({ site, tab }) => {
  const { client, path } = await clientWithChecklist(site);
  await visit(tab, client);
  tab.setOnline(false);
  await tab.openPortal(path);
  await pick('Upload for T4', pdf('slip.pdf'));
  await shows(await item('T4'), 'Saved on this device');
  await press('I have finished');
  await press('Finish anyway');
  await screen.findByText('Finished, but not sent yet');
  await fillQuota(site, client);

  tab.setOnline(true);
  await screen.findByText('“I have finished” for Sample return did not go through');
  await shows(await item('T4'), /^T4Needed.*Refused/);
  expect(await requestsOf(client)).toMatchObject([{ state: 'OPEN' }]);
  await press('Send anyway');
  await eventually(() => requestsOf(client)).toMatchObject([{ state: 'TO_REVIEW' }]);
});

test('a withdrawal keeps its place behind "I have finished"', async ({ site, tab }) => {
  const { client, request, path } = await clientWithChecklist(site);
  await client.upload(pdfBytes(), { name: 'wrong.pdf', requestItemId: request.items[0].id });
  await visit(tab, client);
  tab.setOnline(false);
  await tab.openPortal(path);
  await pick('Upload for Receipts', pdf('fuel.pdf'));
  await shows(await item('Receipts'), 'Saved on this device');
  await press('I have finished');
  await screen.findByText('Finished, but not sent yet');
  await press('Withdraw wrong.pdf');
  await press('Withdraw', await find('dialog'));
  await shows(await item('T4'), /^T4Needed/);
  await find('button', 'I have finished');

  tab.setOnline(true);
  await eventually(async () => (await stored('outbox/actions')).every(({ state }) => state === 'done')).toBe(true);
  expect(await requestsOf(client)).toMatchObject([
    { state: 'OPEN', items: [{ state: 'NEEDED' }, { state: 'PROVIDED' }] },
  ]);
});

test('a later refusal is shown on any tab, with the words kept, until it is dealt with', async ({ site, tab }) => {
  const { client, request, path } = await clientWithChecklist(site);
  await visit(tab, client);
  tab.setOnline(false);
  await tab.openPortal(path);
  await doesNotApply('Receipts', 'We sold the truck in May');
  await site.admin.mutate('requestClose', { id: request.id, closed: true });
  const sync = await tab.startWorker();
  tab.setOnline(true);
  await sync();

  await tab.openPortal(tabPath('profile'));
  const notice = await find('alert');
  expect(notice).toHaveTextContent(/Your answer to “Receipts” did not go through.*closed.*We sold the truck in May/);
  await site.admin.mutate('requestClose', { id: request.id, closed: false });
  await press('Try again', notice);
  await eventually(async () => (await requestsOf(client))[0].items[1].clientNote).toBe('We sold the truck in May');
  await gone(/did not go through/);
});

test('several refusals fold into one notice, which opens on each with its words', async ({ site, tab }) => {
  const { client, request, path } = await clientWithChecklist(site);
  await visit(tab, client);
  tab.setOnline(false);
  await tab.openPortal(path);
  await doesNotApply('T4', 'Retired');
  await doesNotApply('Receipts', 'Sold the truck');
  await site.admin.mutate('requestClose', { id: request.id, closed: true });
  await openTab('Messages');

  tab.setOnline(true);
  await screen.findByText('2 things did not go through');
  expect(screen.queryByText(/Retired/)).toBeNull();
  await press('Show them');
  await screen.findByText('Does not apply: Sold the truck');
  await press('Discard', screen.getByText('Does not apply: Retired').closest<HTMLElement>('[role=alert]')!);
  await gone(/2 things|Retired/);
  await screen.findByText('Does not apply: Sold the truck');
});

test('a waiting change to the profile overwrites no correction unseen, and goes back in its field', async ({
  site,
  tab,
}) => {
  const client = await site.newClient();
  await visit(tab, client);
  tab.setOnline(false);
  await openTab('Profile');
  await fill({ 'Company Name': 'Mine Ltd.' });
  await press('Save Changes');
  await screen.findByText('Saved on this device');
  await openTab('Dashboard');
  const names = { firstName: 'Sample', lastName: 'Client' };
  await site.admin.mutate('clientUpdate', { id: client.id, ...names, companyName: 'Theirs Inc.' });

  tab.setOnline(true);
  const notice = (await screen.findByText('Your change to your profile did not go through')).closest('[role=alert]')!;
  expect(notice).toHaveTextContent(/Theirs Inc.*Mine Ltd./);
  await eventually(async () => (await stored('device/entries')).some((e) => e.companyName === 'Theirs Inc.')).toBe(
    true,
  );
  await user.click(await find('link', 'View', notice as HTMLElement));
  await waitFor(async () => expect(await field('Company Name')).toHaveValue('Mine Ltd.'));
  await press('Save Changes');
  await eventually(async () => (await client.query('{ viewer { companyName } }')).viewer.companyName).toBe('Mine Ltd.');
  await gone(/did not go through/);
});
