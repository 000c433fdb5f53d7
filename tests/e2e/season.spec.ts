import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { ApiClient } from '../support/api-client';
import { expect, expectAccessible, PHONE, readyForOffline, signInAs, test } from '../support/e2e';
import { newEmail, PASSWORD } from '../support/people';
import { dueIn } from '../support/requests';
import { readablePdf, sha256 } from '../support/sample-files';
import { passwordLinkIn } from '../support/smtp';

const pdf = (name: string) => ({ name, mimeType: 'application/pdf', buffer: readablePdf(name) });
const button = (within: Pick<Page, 'getByRole'>, name: string) => within.getByRole('button', { name, exact: true });
const item = (page: Page, label: string) => page.getByRole('listitem', { name: label });
const openTab = (page: Page, name: string) => page.getByRole('tab', { name }).click();

async function write(page: Page, message: string) {
  await page.getByLabel('Your message').fill(message);
  await button(page, 'Send').click();
}

test('a season: import, invite, request, upload offline, send back, accept, and return the finished file', async ({
  page: desk,
  context,
  site,
  newDevice,
}) => {
  test.slow();
  const email = newEmail();
  const [SALES, PURCHASES] = ['Sales for the period', 'Purchase invoices'];
  await signInAs(context, site.admin);
  const phone = await newDevice({ ...PHONE, serviceWorkers: 'allow' });
  let app = await phone.newPage();

  await test.step('import and invite', async () => {
    await desk.goto('/client-portal?tab=admin&panel=clients&view=import');
    const buffer = Buffer.from(`Name,Email\nSample Farmer,${email}\nSample Baker,${newEmail()}\n`);
    await desk.getByLabel('File to import').setInputFiles({ name: 'clients.csv', mimeType: 'text/csv', buffer });
    await desk.getByLabel('Invite the new clients now').check();
    await button(desk, 'Import 2 clients').click();
    await app.goto(passwordLinkIn(await site.mailbox.waitFor(email, /invitation/)).link);
    await app.getByLabel('New password').fill(PASSWORD);
    await button(app, 'Create my account').click();
    await expect(app.getByText('Nothing right now.')).toBeVisible();
  });

  await test.step('request, from a template cut down to two items', async () => {
    await desk.getByRole('link', { name: 'Requests', exact: true }).click();
    await desk.getByRole('link', { name: 'New Request' }).click();
    await desk.getByLabel('Start from').selectOption('GST period');
    await desk.getByLabel('Due date').fill(dueIn(5));
    for (let left = 8; left > 2; left--) await button(desk, 'Remove item 3').click();
    await desk.getByRole('checkbox', { name: 'Sample Farmer' }).check();
    await desk.getByRole('checkbox', { name: 'Sample Baker' }).check();
    await expectAccessible(desk);
    await button(desk, 'Send Request').click();
    await expect(desk.getByRole('row', { name: 'Sample Baker' })).toContainText(`Owes: ${SALES}`);
    await site.mailbox.waitFor(email, /Documents requested: GST period/);
  });

  await test.step('with only the dashboard seen online, upload and write offline', async () => {
    await app.reload();
    await expect(app.getByRole('region', { name: 'What We Need From You' })).toContainText('0 of 2 answered');
    await expect(app.getByRole('link', { name: 'Messages 0' })).toBeVisible();
    await readyForOffline(app);
    await expectAccessible(app);
    await app.close();
    await phone.setOffline(true);
    app = await phone.newPage();
    await app.goto('/client-portal');
    await app.getByRole('link', { name: 'Start GST period' }).click();
    await app.getByLabel(`Upload for ${SALES}`).setInputFiles(pdf('sales-march.pdf'));
    await expect(item(app, SALES)).toContainText('Saved on this device');
    await expectAccessible(app);
    await openTab(app, 'Messages');
    await expect(app.getByText('No messages yet')).toBeVisible();
    await write(app, 'Is March <b>enough</b>?');
    await expect(app.getByRole('log')).toContainText('Saved on this device');
    await app.reload();
    await button(app, 'Sign Out').click();
    await expect(app.getByRole('dialog', { name: '1 file and 1 message not sent yet' })).toBeVisible();
    await button(app, 'Stay signed in').click();
  });

  await test.step('reconnect and finish', async () => {
    await phone.setOffline(false);
    await expect(app.getByRole('log').getByRole('listitem')).toHaveText([/SentIs March <b>enough<\/b>\?/]);
    await openTab(app, 'Requests');
    await app.getByRole('link', { name: 'GST period' }).click();
    await expect(item(app, SALES)).toContainText('Received');
    await button(item(app, PURCHASES), 'Does not apply').click();
    await app.getByLabel('Tell us why').fill('Bought nothing');
    await button(app.getByRole('dialog'), 'Does not apply').click();
    await button(app, 'I have finished').click();
    await expect(app.getByText('We will look it over')).toBeVisible();
  });

  await test.step('reply and send back', async () => {
    await desk.getByRole('link', { name: 'Today' }).click();
    await expect(desk.getByRole('link', { name: 'Requests to review 1' })).toBeVisible();
    await expectAccessible(desk);
    await desk.getByRole('link', { name: 'Sample Farmer', exact: true }).click();
    await write(desk, 'We need the whole quarter.');
    await expect(desk.getByRole('log').getByRole('listitem')).toHaveCount(2);
    await desk.goBack();
    await desk.getByRole('link', { name: 'Sample Farmer: GST period' }).click();
    await expect(item(desk, PURCHASES)).toContainText('Bought nothing');
    await button(item(desk, PURCHASES), 'Accept').click();
    await button(item(desk, SALES), 'Send back').click();
    await desk.getByLabel('What should the client do?').fill('January to March, please');
    await button(desk, 'Send to the client').click();
    await expect(item(desk, SALES)).toContainText('Sent back');
    await expectAccessible(desk);
  });

  const quarter = pdf('sales-quarter.pdf');
  await test.step('answer again and accept', async () => {
    const [link = ''] = /http\S+/.exec((await site.mailbox.waitFor(email, /Another look/)).text ?? '') ?? [];
    await app.goto(link);
    await expect(item(app, SALES)).toContainText('January to March, please');
    await app.getByLabel(`Upload for ${SALES}`).setInputFiles(quarter);
    await expect(app.getByText('With your accountant')).toBeVisible();
    await openTab(app, 'Messages 1 unread');
    await expect(app.getByRole('log')).toContainText('We need the whole quarter.');
    await expect(app.getByRole('tab', { name: 'Messages', exact: true })).toBeVisible();
    await expectAccessible(app);
    await desk.reload();
    await button(item(desk, SALES), 'Accept').click();
    await expect(desk.getByText('Complete', { exact: true })).toBeVisible();
    const client = await new ApiClient(site.url).signIn(email, PASSWORD);
    const held = (await client.query('{ files { nodes { sha256 } } }')).files.nodes.map((file) => file.sha256);
    expect(held).toEqual([quarter, pdf('sales-march.pdf')].map(({ buffer }) => sha256(buffer)));
  });

  await test.step('return the finished file', async () => {
    const finished = pdf('GST return.pdf');
    await desk.getByRole('link', { name: 'Sample Farmer' }).click();
    await desk.getByLabel('Files to upload').setInputFiles(finished);
    await expect(desk.getByRole('list', { name: 'Chosen files' })).toBeVisible();
    await desk.getByRole('region', { name: 'Send Files' }).locator('[type=submit]').click();
    await site.mailbox.waitFor(email, /from your accountant/);
    await app.goto('/client-portal');
    const row = app.getByRole('listitem').filter({ hasText: finished.name });
    await expect(row).toContainText('From your accountant');
    const [download] = await Promise.all([app.waitForEvent('download'), row.getByLabel('Download').click()]);
    expect((await readFile(await download.path())).equals(finished.buffer)).toBe(true);
  });
});
