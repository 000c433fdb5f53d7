import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, readyForOffline, signInAs, test } from '../support/e2e';
import { newEmail } from '../support/people';
import { pdfBytes } from '../support/sample-files';

const ADMIN = '/client-portal?tab=admin&panel=';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();

test.beforeEach(({ site, context }) => signInAs(context, site.admin));

test('an import shows what it skips, survives a dropped connection, and adds nobody twice', async ({ site, page }) => {
  const emails = Array.from({ length: 30 }, () => newEmail('imported'));
  const rows = emails.map((email, n) => `"Sample, Number ${String.fromCharCode(65 + n)}";${email};306-555-01${n + 10}`);
  const list = `Our clients\n\nName;E-mail Address;Phone\n${rows.join('\n')}\nTypo;typo@example;`;
  const choose = (text: string) =>
    page.getByLabel('File to import').setInputFiles({ name: 'clients.csv', mimeType: '', buffer: Buffer.from(text) });

  await page.goto(`${ADMIN}clients`);
  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await choose('BEGIN:VCARD');
  await expect(page.getByRole('alert')).toContainText('This is a vCard file');
  await choose(list);
  await page.getByRole('tab', { name: 'Skipped rows' }).click();
  await expect(page.getByRole('table', { name: 'Skipped rows' })).toContainText(
    '"typo@example" is not a valid email address.34',
  );
  await expectAccessible(page);

  let starts = 0;
  await page.route('/graphql', async (route) => {
    if (!route.request().postData()?.includes('mutation ClientImportStart(') || ++starts > 1) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await page.getByLabel('Invite the new clients now').check();
  await press(page, 'Import 30 clients');
  await expect(page.getByText('30 clients added and 30 invitations queued.')).toBeVisible();
  expect(starts).toBe(2);
  await site.mailbox.waitFor(emails[29]!);
  expect(site.mailbox.to(emails[0]!)).toHaveLength(1);

  await page.getByRole('link', { name: 'Import', exact: true }).click();
  await choose(list);
  await expect(page.getByText('0 new clients, 30 unchanged, 1 row skipped.')).toBeVisible();
});

test('a reminder is sent, kept for offline use, and marked read', async ({ site, page, newDevice }) => {
  const client = await site.newClient({ lastName: 'Reminded' });
  await page.goto(`${ADMIN}reminders`);
  const send = page.getByRole('button', { name: 'Send Reminder' });
  await page.getByLabel('Message', { exact: true }).fill('Your T4 slips are due on Friday.');
  await expect(send).toBeDisabled();
  await page.getByLabel('Find a client').fill('reminded');
  await page.getByRole('checkbox', { name: 'Sample Reminded' }).check();
  await page.getByLabel('Reminder type').selectOption('Deadline');
  await expectAccessible(page);
  await send.dblclick();
  await expect(page.getByText('Reminder sent successfully!')).toBeVisible();
  const recent = page
    .getByRole('table', { name: 'Recent reminders' })
    .locator('tbody tr', { hasText: 'Sample Reminded' });
  await expect(recent).toHaveText([/Sample Reminded.*T4 slips.*Sent$/]);

  const device = await newDevice({ ...PHONE, serviceWorkers: 'allow' });
  await signInAs(device, client);
  const phone = await device.newPage();
  await phone.goto('/client-portal');
  const unread = phone.getByRole('list', { name: 'Unread reminders' });
  await expect(unread).toContainText('Your T4 slips are due on Friday.');
  await expectAccessible(phone);
  await readyForOffline(phone);
  await device.setOffline(true);
  await phone.reload();
  await expect(unread).toContainText('Your T4 slips are due on Friday.');
  await expect(phone.getByText('Unread Reminders 1', { exact: true })).toBeVisible();

  await device.setOffline(false);
  await press(phone, 'Mark as Read');
  await expect(phone.getByText('Unread Reminders 0', { exact: true })).toBeVisible();
  await press(phone, 'History');
  await expect(phone.getByRole('list', { name: 'Earlier reminders' })).toContainText('T4 slips');
  await page.reload();
  await expect(recent).toHaveText([/Friday.*Read/]);
});

test("staff return files from a client's page, edit the client and deactivate them", async ({
  site,
  page,
  newDevice,
}) => {
  const client = await site.newClient({ lastName: 'Returned' });
  await page.goto(`${ADMIN}clients&search=returned`);
  await page.getByRole('link', { name: 'Sample Returned' }).click();
  // One batch more than a client may send in a minute.
  for (let batch = 1; batch <= 6; batch++) {
    const file = { name: `Return ${batch}.pdf`, mimeType: 'application/pdf', buffer: pdfBytes() };
    await page.getByLabel('Files to upload').setInputFiles(file);
    await expect(page.getByRole('list', { name: 'Chosen files' })).toContainText(file.name);
    await press(page, 'Send to Client');
  }
  const files = page.getByRole('list', { name: 'This client’s files' });
  await expect(files.getByText('From the firm')).toHaveCount(6);
  await expectAccessible(page);
  await press(page, 'Withdraw Return 6.pdf');
  await press(page, 'Withdraw');
  await expect(files.getByText('From the firm')).toHaveCount(5);

  const device = await newDevice(PHONE);
  await signInAs(device, client);
  const phone = await device.newPage();
  await phone.goto('/client-portal?tab=files');
  await expect(phone.getByText('From your accountant')).toHaveCount(5);
  await expect(phone.getByRole('button', { name: /Withdraw/ })).toHaveCount(0);

  await press(page, 'Edit details');
  await page.getByRole('dialog').getByLabel('Company').fill('Sample Grain Ltd.');
  await press(page, 'Save');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('Sample Grain Ltd.')).toBeVisible();
  await press(page, 'Deactivate');
  await page.getByRole('dialog').getByRole('button', { name: 'Deactivate' }).click();
  await page.getByRole('tab', { name: 'History' }).click();
  await expect(page.getByRole('table', { name: 'History' })).toContainText(
    /Deactivated.*Details changed.*File withdrawn/,
  );
  await phone.reload();
  await expect(phone).toHaveURL(/client-portal\/auth/);
});
