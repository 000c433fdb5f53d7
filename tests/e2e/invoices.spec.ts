import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, readyForOffline, signInAs, test } from '../support/e2e';
import { readPdf, sampleImage, sendInvoice } from '../support/invoices';
import { pdfBytes, sha256 } from '../support/sample-files';

const INVOICES = '/client-portal?tab=admin&panel=invoices';
const FROM_THE_FIRM = /^Invoice .* from/;

const file = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const preview = (page: Page) => page.frameLocator('iframe[title="Email preview"]').locator('body');

async function fill(page: Page, values: Record<string, string>) {
  for (const [label, value] of Object.entries(values)) await page.getByLabel(new RegExp(`^${label}`)).fill(value);
}

// Far behind Greenwich, where a date read as an instant would slip back a day.
test.use({ timezoneId: 'Pacific/Honolulu' });

test('an invoice arrives exactly as previewed, and the form resets but for the logo', async ({ page, site }) => {
  const client = await site.newClient({ firstName: 'Sample', lastName: 'Nguyễn' });
  await signInAs(page.context(), site.admin);
  await page.goto(INVOICES);
  await page.getByRole('link', { name: 'New Invoice' }).click();

  await button(page, 'Send Invoice').click();
  await expect(page.getByText('Please fill in all required fields.')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Manage Logos' }).click();
  await expect(page.getByText('No logos uploaded yet')).toBeVisible();
  await button(page, 'Upload Logo').click();
  await expect(page.getByText('Please select a file and enter a name for the logo.')).toBeVisible();
  for (const [index, name] of ['Spruce', 'Wheat'].entries()) {
    await page.getByLabel('Logo File').setInputFiles(file(`${name}.webp`, await sampleImage().webp().toBuffer()));
    await expect(page.getByLabel('Logo Name')).toHaveValue(name);
    await button(page, 'Upload Logo').click();
    await expect(page.getByRole('heading', { name: `Saved Logos (${index + 1})` })).toBeVisible();
    await expect(page.getByLabel('Logo Name')).toHaveValue('');
  }
  await button(page, 'Select Wheat').click();

  await page.getByLabel('Find a client').first().fill('nguyen');
  await page.getByRole('option', { name: /Sample Nguyễn/ }).click();
  await expect(page.getByLabel('Client Email')).toHaveValue(client.email);
  await fill(page, { 'Invoice Amount': '100.10', 'Due Date': '2099-04-30', Description: '<b>Year end</b>' });
  await page.getByLabel('Add PST').uncheck();
  await page.getByLabel('Include description in email').check();
  await expect(page.getByLabel('Amount Due')).toHaveValue('105.11');
  await page.getByLabel('Amount Due').press('Enter');
  const bytes = pdfBytes(700_000);
  await page.getByLabel('Attachment').setInputFiles(file('Relevé.pdf', bytes));
  for (const words of ['Relevé.pdf', 'April 30, 2099', '$5.01', '<b>Year end</b>'])
    await expect(preview(page)).toContainText(words);
  await expect(preview(page).locator('img')).toHaveJSProperty('naturalWidth', 300);
  const previewed = await page.getByTitle('Email preview').getAttribute('srcdoc');

  await button(page, 'Send Invoice').dblclick();
  await expect(page.getByText(`Invoice has been sent to ${client.email} with attachment`)).toBeVisible();
  const mail = await site.mailbox.waitFor(client.email, FROM_THE_FIRM);
  expect(String(mail.html).trim()).toBe(previewed!.replace(/\/files\/logos\/[\w-]+/, 'cid:logo@invoice'));
  expect(sha256(mail.attachments.find((part) => part.filename === 'Relevé.pdf')!.content)).toBe(sha256(bytes));
  await expect(page.getByRole('row', { name: client.email })).toHaveCount(1);
  for (const label of ['Client Name', 'Amount Due', 'Due Date']) await expect(page.getByLabel(label)).toHaveValue('');
  await expect(page.getByLabel('Include description in email')).not.toBeChecked();
  await expect(button(page, 'Remove Relevé.pdf')).toBeHidden();
  await expect(page.getByRole('radio', { name: 'Wheat' })).toBeChecked();

  await page.goto('/client-portal?tab=admin&panel=logos');
  await button(page, 'Set Wheat as default').click();
  await expect(page.getByText('"Wheat" set as default logo!')).toBeVisible();
  await button(page, 'Delete Wheat').click();
  await expect(page.getByText('Are you sure you want to delete "Wheat"?')).toBeVisible();
  await button(page, 'Delete').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Spruce' })).toContainText('Default');
  await expectAccessible(page);
});

test('staff follow invoices up, and the client sees theirs, offline too', async ({ page, site, newDevice }) => {
  const client = await site.newClient();
  const bill = async (details: object) =>
    (await sendInvoice(site.admin, { clientEmail: client.email, ...details })).invoice;
  const [late, paid, wrong] = [await bill({}), await bill({ invoiceAmount: 2550 }), await bill({})];
  await site.sql(
    `update invoice set due_on = '2020-04-30', document = document || '{"dueOn": "2020-04-30"}' where id = $1`,
    [late.id],
  );
  await site.mailbox.waitFor(client.email, FROM_THE_FIRM, 3);

  await signInAs(page.context(), site.admin);
  await page.goto(`${INVOICES}&search=${client.email}`);
  await page.getByRole('row', { name: paid.number }).getByRole('button', { name: 'Mark paid' }).click();
  await page.getByLabel('Email a receipt').check();
  await page.getByRole('dialog').getByRole('button', { name: 'Mark paid' }).click();
  await site.mailbox.waitFor(client.email, /^Receipt/);
  await button(page, late.number).click();
  await button(page, 'Resend').click();
  await page.getByLabel('Send the invoice to').press('Enter');
  await site.mailbox.waitFor(client.email, FROM_THE_FIRM, 4);
  await button(page, wrong.number).click();
  await button(page, 'Void').click();
  await button(page, 'Void invoice').click();
  await expect(page.getByRole('region', { name: 'Sent Invoices' }).getByRole('listitem')).toHaveText([
    'Open (1) $100.00',
    'Overdue (1) $100.00',
    'Paid (1) $25.50',
  ]);

  const device = await newDevice({ ...PHONE, baseURL: site.url, serviceWorkers: 'allow' });
  await signInAs(device, client);
  const phone = await device.newPage();
  await phone.goto('/client-portal');
  await expect(phone.getByText('$100.00 is owing on 1 invoice.')).toBeVisible();
  await readyForOffline(phone);
  await device.setOffline(true);
  await phone.goto('/client-portal?tab=invoices');
  await button(phone, `Invoice ${late.number}`).click();
  await expect(phone.getByRole('dialog')).toContainText('payments@example.com by April 30, 2020');
  await device.setOffline(false);
  const [download] = await Promise.all([
    phone.waitForEvent('download'),
    phone.getByRole('link', { name: 'Invoice PDF' }).click(),
  ]);
  expect(download.suggestedFilename()).toBe(`Invoice ${late.number}.pdf`);
  expect((await readPdf(Buffer.concat(await (await download.createReadStream()).toArray()))).text).toContain('$100.00');
  await expectAccessible(phone);
});
