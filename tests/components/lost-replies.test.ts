import {
  eventually,
  expectArrived,
  expectRows,
  filesOf,
  messagesOf,
  pdf,
  pick,
  stored,
  tabPath,
  upload,
  write,
} from '../support/components/device';
import type { Tab } from '../support/components/tab';
import { expect, fill, find, press, screen, test, user } from '../support/components/test';
import { newEmail, PASSWORD } from '../support/people';
import { pdfBytes } from '../support/sample-files';
import { passwordLinkIn } from '../support/smtp';

const CHUNK = 'mutation FileUpload(';

/** The first such request takes effect and its reply is lost. Returns how many there have been. */
function loseFirstReply(tab: Tab, text: string, then?: () => void) {
  let count = 0;
  tab.intercept(text, async (send) => {
    const [isFirst, reply] = [++count === 1, await send()];
    if (!isFirst) return reply;
    then?.();
    throw new TypeError('Failed to fetch');
  });
  return () => count;
}

test('a lost final reply makes no duplicate', async ({ site, tab }) => {
  const [client, file] = [await site.newClient(), pdf('once.pdf')];
  await tab.openPortal(tabPath('files'), client);
  const chunks = loseFirstReply(tab, CHUNK);
  await upload(file);
  await expectRows('Files from this device', 'Received');
  expect(chunks()).toBe(2);
  await expectArrived(client, file);
  const audit = await site.admin.query(`{ auditEvents(filter: { clientId: "${client.id}" }) { nodes { action } } }`);
  expect(audit.auditEvents.nodes.filter(({ action }) => action === 'FILE_UPLOADED')).toHaveLength(1);
});

test('a discarded file that had in fact arrived is said to have', async ({ site, tab }) => {
  const [client, file] = [await site.newClient(), pdf('slip.pdf')];
  await tab.openPortal(tabPath('files'), client);
  loseFirstReply(tab, CHUNK, () => tab.setOnline(false));
  await upload(file);
  await screen.findByText('You are offline.');
  await press('Cancel slip.pdf');
  expect(await find('dialog')).toHaveTextContent('“slip.pdf” may already have reached us.');
  await press('Discard');
  await expectRows('Files from this device');

  tab.setOnline(true);
  await screen.findByText('“slip.pdf” had already reached us');
  await expectRows('Your files', 'slip.pdf');
});

test('so is a discarded message, and one that never left goes quietly', async ({ site, tab }) => {
  const client = await site.newClient();
  await tab.openPortal(tabPath('messages'), client);
  loseFirstReply(tab, 'mutation MessageSend', () => tab.setOnline(false));
  await write('Sent in haste');
  await press('Discard');
  await screen.findByText('It may already have reached us. If so, we will tell you.');
  await write('Never sent');
  await press('Discard');

  tab.setOnline(true);
  const notice = await screen.findByText('Your message had already reached us');
  expect(notice.parentElement).toHaveTextContent('Sent in haste');
  expect(await messagesOf(client)).toEqual(['Sent in haste']);
  expect(await stored('outbox/actions')).toHaveLength(1);
});

test('an invitation is accepted though its reply is lost', async ({ site, tab }) => {
  const email = newEmail();
  await site.admin.mutate('invitationSend', { email });
  await tab.openPortal(passwordLinkIn(await site.mailbox.waitFor(email)).link.replace(site.url, ''));
  loseFirstReply(tab, 'mutation InvitationAccept');
  await fill({ 'New password': PASSWORD });
  await press('Create my account');
  await screen.findByText(`Welcome back, ${email}`);
});

test('a withdrawal that worked says so', async ({ site, tab }) => {
  const client = await site.newClient();
  await client.upload(pdfBytes(), { name: 'wrong.pdf' });
  await tab.openPortal(tabPath('files'), client);
  const tries = loseFirstReply(tab, 'mutation FileWithdraw');
  await press('Withdraw wrong.pdf');
  await press('Withdraw', await find('dialog'));
  await screen.findByText('File withdrawn');
  expect([tries(), await filesOf(client), screen.queryByText(/Could not/)]).toEqual([2, [], null]);
});

test('a double tap on Upload sends once, and reports no failure', async ({ site, tab }) => {
  const [client, file] = [await site.newClient(), pdf('slip.pdf')];
  await tab.openPortal(tabPath('files'), client);
  await pick('Files to upload', file);
  await expectRows('Chosen files', 'slip.pdf');
  const button = await find('button', 'Upload Files Securely');
  await user.dblClick(button);
  await expectRows('Chosen files');
  await user.click(button);
  await expectArrived(client, file);
  expect(screen.queryByText(/Upload Failed|Choose at least one/)).toBeNull();
});

test('staff’s message, sent again after a lost reply and a reload, arrives once', async ({ site, tab }) => {
  const client = await site.newClient();
  const thread = `${tabPath('admin')}&panel=clients&client=${client.id}&section=messages`;
  await tab.openPortal(thread, site.admin);
  const stop = tab.intercept('mutation MessageSend', (send) => send().then(() => new Promise(() => undefined)));
  await fill({ 'Your message': 'Your return is ready' });
  await press('Send');
  await eventually(() => messagesOf(client)).toHaveLength(1);
  stop();
  await tab.openPortal(thread);
  await press('Send');
  await eventually(() => sessionStorage.length).toBe(0);
  expect(await messagesOf(client)).toEqual(['Your return is ready']);
});
