import {
  eventually,
  expectKept,
  expectRows,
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
import { addClient, addFamily } from '../support/households';
import { sendRequest } from '../support/requests';
import { addReturn, billReturn, sendLetter, sign } from '../support/signing';
import type { Site } from '../support/site';

async function family(site: Site) {
  const ann = await site.newClient({ firstName: 'Ann', lastName: 'Sample' });
  return { ann, ...(await addFamily(site.admin, ann)) };
}

const filesFor = async ({ admin }: Site, clientId: string) =>
  (await admin.query(`{ files(filter: { clientId: "${clientId}" }) { nodes { name } } }`)).files.nodes.map(
    ({ name }) => name,
  );

test('one home shows what each client owes, and what is added offline goes to the one it was for', async ({
  site,
  tab,
}) => {
  const { ann, spouse, farm } = await family(site);
  await sendRequest(site.admin, [spouse]);
  await visit(tab, ann);
  await expectRows('Next steps', /^For Bo SampleSample return/);
  tab.setOnline(false);
  await tab.openPortal('/client-portal');
  await user.click(await find('link', 'Start Sample return for Bo Sample'));
  await pick('Upload for T4', pdf('slip.pdf'));
  await shows(await item('T4'), /For Bo Sampleslip.pdf/);

  await openTab('Upload Files');
  await pick('Files to upload', pdf('grain.pdf'));
  await expectRows('Chosen files', 'grain.pdf');
  await press('Upload Files Securely');
  await screen.findAllByText('Choose whose documents these are.');
  await user.click(await find('radio', 'Sample Farms Ltd.'));
  await press('Upload Files Securely');
  await expectRows('Files from this device', /^For Bo Sample/, /^For Sample Farms Ltd.grain/);
  await openTab('Messages');
  await user.click(await find('radio', 'Sample Farms Ltd.'));
  await write('About the farm');

  tab.setOnline(true);
  await eventually(() => Promise.all([ann.id, spouse, farm].map((id) => filesFor(site, id)))).toEqual([
    [],
    ['slip.pdf'],
    ['grain.pdf'],
  ]);
  await eventually(
    async () => (await ann.query(`{ messages(clientId: "${farm}") { totalCount } }`)).messages.totalCount,
  ).toBe(1);
  expect(await messagesOf(ann)).toEqual([]);
});

test("ended access clears the device's copy, and a file that was waiting is kept and filed nowhere else", async ({
  site,
  tab,
}) => {
  const { ann, spouse } = await family(site);
  await sendRequest(site.admin, [spouse], { title: 'Private to Bo' });
  await site.admin.upload(undefined, { clientId: spouse, name: 'private.pdf' });
  await visit(tab, ann);
  await expectKept((replies) => JSON.stringify(replies).includes('private.pdf'));
  tab.setOnline(false);
  await user.click(await find('link', /^Start Private/));
  await pick('Upload for T4', pdf('late.pdf'));
  await shows(await item('T4'), /Saved on this device/);
  await site.admin.mutate('clientAccessRevoke', { clientId: spouse, email: ann.email });

  tab.close();
  tab.setOnline(true);
  await tab.openPortal(tabPath('files'));
  await expectRows(
    'Files from this device',
    /^For Bo Samplelate.pdfRefusedYou no longer act for this client.*Save a copy/,
  );
  await eventually(async () => JSON.stringify(await stored('device/entries'))).not.toMatch(/private|Bo Sample|"Bo"/i);
  expect([await filesFor(site, ann.id), await filesFor(site, spouse)]).toEqual([[], ['private.pdf']]);

  await site.admin.mutate('clientAccessGrant', { clientId: spouse, email: ann.email });
  await tab.openPortal(tabPath('files'));
  await eventually(() => filesFor(site, spouse)).toEqual(['late.pdf', 'private.pdf']);
});

test('someone with one client sees nothing of households', async ({ site, tab }) => {
  const client = await site.newClient();
  await sendRequest(site.admin, [client.id]);
  await visit(tab, client);
  await expectRows('Next steps', /^Sample return/);
  await openTab('Upload Files');
  await find('button', 'Upload Files Securely');
  expect(screen.queryByRole('radio')).toBeNull();
});

test('the home lists all that is wanted, leads with one step, and says “nothing” only when that is so', async ({
  site,
  tab,
}) => {
  const { admin } = site;
  const client = await site.newClient();
  await visit(tab, client);
  await screen.findByText(/^Nothing right now/);
  expect(screen.queryByText('See Your Invoices')).toBeNull();

  const returnId = await addReturn(admin, client.id);
  const letter = await sendLetter(admin, client.id);
  await billReturn(admin, client.id, returnId);
  await admin.mutate('messageSend', { clientId: client.id, draftId: crypto.randomUUID(), body: 'Did you move?' });
  await admin.mutate('reminderSend', { clientIds: [client.id], reminderType: 'GENERAL', message: 'Call us' });
  await tab.openPortal('/client-portal');
  const rest = [/^1 unread message/, /^1 unread reminder/, /is owing on 1 invoice/];
  await expectRows('Next steps', /^1 document to review and sign/, /not sent yetPersonal tax return, 2025/, ...rest);
  const steps = await find('list', 'Next steps');
  expect([...steps.querySelectorAll('[data-variant=filled]')].map((step) => step.textContent)).toEqual(['Review']);
  expect(screen.queryByText(/^Nothing right now/)).toBeNull();
  await screen.findByText('See Your Invoices');

  // With one document there is no list on the way to it.
  await user.click(await find('link', 'Review and sign'));
  await field('Your full name');
  await sign(client, letter.id);
  await tab.openPortal(tabPath('sign&step=sign'));
  await expectRows('Documents to sign', /engagementSigned(?!.*Signed)/);

  for (const [stage, words] of Object.entries({
    SIGNATURE: /we will file it once it is signed.See what is left to sign/,
    PAYMENT: /PreparingPaymentFiledWe will file it once our invoice is paid.To be filed/,
    READY_TO_FILE: /SigningFilingWe will file it shortly. Nothing is needed from you.To be filed/,
  })) {
    await admin.mutate('returnMove', { returns: [{ id: returnId }], stage });
    await tab.openPortal('/client-portal');
    await expectRows('Your returns', words);
    if (stage === 'PAYMENT') await expectRows('Next steps', rest[2]!, ...rest.slice(0, 2));
  }
  await expectRows('Next steps', ...rest);

  // A checklist no longer holds up a delivered return, so it does not lead. Nor is it hidden.
  await sendRequest(admin, [client.id], { returnId });
  await tab.openPortal('/client-portal');
  await expectRows('Next steps', ...rest, /^Sample return/);
  await expectRows('Your returns', /file it shortly.To be filed/);
});

test('a reply goes to the conversation that was last written in, and only the billed have statements', async ({
  site,
  tab,
}) => {
  const { ann, spouse, farm } = await family(site);
  await site.admin.mutate('messageSend', { clientId: spouse, draftId: crypto.randomUUID(), body: 'Any child care?' });
  await site.admin.mutate('invoiceSend', { requestId: crypto.randomUUID(), clientId: farm, invoiceAmount: 400 });
  await tab.openPortal(tabPath('messages'), ann);
  await screen.findByText('Any child care?');
  await eventually(async () => (await ann.query('{ unreadMessageCount }')).unreadMessageCount).toBe(0);
  await openTab('Invoices');
  await find('link', 'Statement for Sample Farms Ltd.');
  expect(screen.getAllByText(/^Statement for/)).toHaveLength(1);
  await openTab('Messages');
  expect(await find('radio', 'Bo Sample')).toBeChecked();
});

test('staff find a client from the search box, and a split asks who keeps a shared login', async ({ site, tab }) => {
  const { ann, spouse } = await family(site);
  await site.admin.mutate('clientUpdate', { id: spouse, code: 'SPLIT-7' });
  await tab.openPortal('/client-portal', site.admin);
  await find('heading', 'Needs Attention Today');
  await field('Search everything');
  await user.keyboard('{Control>}k{/Control}split-7');
  await user.click(await screen.findByRole('option', { name: /Bo Sample/, hidden: true }));
  await openTab('Access and Household');
  await press('Split');
  await press('Split', await find('dialog'));
  await screen.findByText('Choose a side.');
  await user.selectOptions(await field(`${ann.email} keeps access to`), 'stays');
  await press('Split', await find('dialog'));
  await screen.findByText('Nobody signs in for this client.');

  // Ann is both a client and the login that still acts for the farm, under one id.
  await site.admin.mutate('clientAccessRevoke', { clientId: ann.id, email: ann.email });
  await tab.openAdmin(`clients&client=${ann.id}`);
  await shows(await find('region', 'Ann Sample'), 'EmailNone');
});

test('a limited colleague is offered only what they may do, and no screen of theirs fails', async ({ site, tab }) => {
  const limited = await site.newClient({}, 'LIMITED');
  const clientId = await addClient(site.admin, { lastName: 'Assigned' });
  await site.admin.mutate('clientAssign', { clientId, staffId: limited.id });
  await tab.openPortal('/client-portal', limited);
  const nav = await find('navigation', 'Admin screens');
  await screen.findByText('Nothing is waiting');
  expect(await find('banner')).toHaveTextContent('LimitedSign Out');
  // Nothing of theirs has a return or a signature, so neither is listed until they ask.
  expect(nav.querySelectorAll('a')).toHaveLength(9);
  await addReturn(site.admin, clientId);
  dispatchEvent(new Event('focus'));
  await find('link', 'Returns', nav);
  expect(nav.querySelectorAll('a')).toHaveLength(10);
  await press('All screens');
  const links = [...nav.querySelectorAll('a')];
  expect(links.map((link) => link.textContent)).toEqual([
    'Today',
    'Returns',
    'Inbox',
    'Requests',
    'Deliver Returns',
    'Signatures',
    'Messages',
    'Clients',
    'Reminders',
    'Templates',
    'Invoices',
    'Audit Log',
    'Mail',
    'Profile',
  ]);
  for (const link of links) {
    await user.click(link);
    await screen.findAllByRole('heading', { level: 2 });
    await waitFor(() => expect(screen.queryAllByText(/^Loading/)).toEqual([]));
    expect([link.textContent, screen.queryByText(/owners only|staff who see every client|Export CSV/)]).toEqual([
      link.textContent,
      null,
    ]);
  }
});

test('a client on paper is added with their details', async ({ tab }) => {
  await tab.openAdmin('clients');
  await press('Add Client');
  await user.selectOptions(await field('Kind', await find('dialog')), 'Trust');
  await fill({ Name: 'Sample Family Trust', Code: 'TR-1', Tags: 'Estate, estate' }, await find('dialog'));
  await press('Add');
  await screen.findByText('Trust · TR-1 · Estate');
});
