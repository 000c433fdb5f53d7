import {
  eventually,
  expectArrived,
  expectRows,
  filesOf,
  item,
  messagesOf,
  openTab,
  pdf,
  pick,
  signIn,
  tabPath,
} from '../support/components/device';
import { expect, field, fill, find, press, screen, test, user, waitFor } from '../support/components/test';
import { newEmail } from '../support/people';
import { requestsOf, sendRequest } from '../support/requests';

const ADMIN = `${tabPath('admin')}&panel=`;

const expectValue = async (label: string, value: string) => expect(await field(label)).toHaveValue(value);

const draftsIn = (storage: Storage) => Object.keys(storage).filter((key) => key.startsWith('portal-draft'));

async function closeDialog() {
  await user.keyboard('{Escape}');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
}

test('a client’s chosen files, notes and message outlast a change of tab, and the closing of the app', async ({
  site,
  tab,
}) => {
  const [client, slip] = [await site.newClient(), pdf('slip.pdf')];
  await tab.openPortal(tabPath('files'), client);
  await pick('Files to upload', slip);
  await expectRows('Chosen files', 'slip.pdf');
  await fill({ Notes: 'From the co-op' });
  await openTab('Messages');
  await fill({ 'Your message': 'Half a thought' });
  await openTab('Upload Files');
  await expectValue('Notes', 'From the co-op');

  sessionStorage.clear();
  await tab.openPortal(tabPath('messages'));
  await expectValue('Your message', 'Half a thought');
  await expectArrived(client);
  await press('Send');
  await eventually(() => messagesOf(client)).toEqual(['Half a thought']);
  await openTab('Upload Files');
  await expectRows('Chosen files', 'slip.pdf');
  await press('Upload Files Securely');
  await expectArrived(client, slip);
  expect(await filesOf(client)).toMatchObject([{ notes: 'From the co-op' }]);
  expect(draftsIn(localStorage)).toEqual([]);
});

test('a note outlasts its dialog, until it is cancelled', async ({ site, tab }) => {
  const client = await site.newClient();
  await sendRequest(site.admin, [client.id]);
  await tab.openPortal(`${tabPath('requests')}&request=${(await requestsOf(client))[0].id}`, client);
  const open = async () => press('Does not apply', await item('T4'));
  await open();
  await fill({ 'Tell us why, if you like': 'Retired' });
  await closeDialog();
  await open();
  await expectValue('Tell us why, if you like', 'Retired');
  await press('Cancel');
  await open();
  await expectValue('Tell us why, if you like', '');
});

test('staff’s message is kept for each client, through an ended session, and only in the browser tab', async ({
  site,
  tab,
}) => {
  const [first, second] = [await site.newClient(), await site.newClient()];
  const threadOf = ({ id }: { id: string }) => `${ADMIN}clients&client=${id}&section=messages`;
  await tab.openPortal(threadOf(first), site.admin);
  await fill({ 'Your message': 'For the first' });
  await tab.openPortal(threadOf(second));
  await expectValue('Your message', '');

  await tab.endSession();
  await tab.openPortal(threadOf(first));
  await signIn(site.admin);
  await expectValue('Your message', 'For the first');
  expect(draftsIn(localStorage)).toEqual([]);
  await press('Sign Out');
  await find('button', 'Sign In');
  expect(draftsIn(sessionStorage)).toEqual([]);
});

test('an invoice is kept, and does not go without the attachment that a reload has taken', async ({ site, tab }) => {
  const email = newEmail();
  await tab.openAdmin('invoices');
  await user.click(await find('link', 'New Invoice'));
  await fill({ 'Client Name': 'Sample Farm', 'Client Email': email, 'Invoice Amount': '500' });
  await pick('Attachment (optional)', pdf('hours.pdf'));
  await screen.findByLabelText('Remove hours.pdf');
  await user.click(await find('link', 'Profile'));
  await tab.back();
  await screen.findByLabelText('Remove hours.pdf');

  await tab.openPortal(`${ADMIN}invoices&compose=invoice`);
  await screen.findByText('This is your draft from earlier.');
  await expectValue('Client Name', 'Sample Farm');
  await press('Send Invoice');
  await screen.findAllByText('Choose hours.pdf again, or leave it out.');
  await press('Leave it out');
  await press('Send Invoice');
  await waitFor(() => expectValue('Client Name', ''));
  expect((await site.mailbox.waitFor(email)).attachments).toHaveLength(1);
  expect(draftsIn(sessionStorage)).toEqual([]);
});

test('a template outlasts its dialog', async ({ tab }) => {
  await tab.openAdmin('templates');
  await press('New Template');
  await fill({ Name: 'Farm year end', 'Item 1': 'Grain tickets' });
  await closeDialog();
  await press('New Template');
  await expectValue('Name', 'Farm year end');
  await expectValue('Item 1', 'Grain tickets');
  await press('Discard draft');
  await expectValue('Name', '');
});

test('"Start from" swaps one template for another, and keeps what was typed', async ({ tab }) => {
  const labels = () => screen.getAllByLabelText<HTMLInputElement>(/^Item \d+$/).map(({ value }) => value);
  await tab.openAdmin('requests');
  await user.click(await screen.findByText('New Request'));
  await fill({ 'Item 1': 'Grain tickets' });
  await user.selectOptions(await field('Start from'), await screen.findByText('GST period'));
  expect(labels().slice(0, 2)).toEqual(['Grain tickets', 'Sales for the period']);
  await expectValue('Title', 'GST period');
  await fill({ Title: 'My title' });
  await user.selectOptions(await field('Start from'), 'An empty checklist');
  expect(labels()).toEqual(['Grain tickets']);
  await expectValue('Title', 'My title');
});
