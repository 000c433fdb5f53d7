// Chromium stands in for Safari here, with the name and the one habit that each test needs.
import type { Page } from '@playwright/test';
import { expect, expectAccessible, PHONE, signInAs, test } from '../support/e2e';
import { totp } from '../support/two-step';
import { sampleImage } from '../support/invoices';
import { FILES_TAB, pdf, upload } from '../support/portal';

const SAFARI = 'AppleWebKit/605.1.15 (KHTML, like Gecko) Version/26.5 Safari/605.1.15';
const ADMIN = '/client-portal?tab=admin&panel=';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

test.describe('installed on an iPhone', () => {
  test.use({ ...PHONE, userAgent: `Mozilla/5.0 (iPhone; CPU iPhone OS 18_7 like Mac OS X) ${SAFARI}` });

  test.beforeEach(({ context }) =>
    context.addInitScript(() => {
      const match = matchMedia;
      window.matchMedia = (query) => match(query === '(display-mode: standalone)' ? 'all' : query);
      navigator.share = async ({ files }) => void (window.shared = `${files[0].name} ${await files[0].text()}`);
    }),
  );

  async function save(page: Page, link: string) {
    let downloads = 0;
    page.on('download', () => downloads++);
    await page.getByRole('link', { name: link, exact: true }).click();
    await expect(page.getByRole('button', { name: 'Save or share' })).toBeVisible();
    await expectAccessible(page);
    await press(page, 'Save or share');
    await expect(page.getByRole('button', { name: 'Save or share' })).toBeHidden();
    expect(downloads).toBe(0);
    return page.evaluate(() => window.shared);
  }

  test('a download goes to the share sheet, or says why not', async ({ page, context, site }) => {
    const client = await site.newClient();
    await signInAs(context, site.admin);
    await page.goto(`${ADMIN}clients`);
    expect(await save(page, 'Export CSV')).toMatch(new RegExp(`^clients\\S*\\.csv .*${client.email}`, 's'));

    await page.evaluate(() => document.body.insertAdjacentHTML('afterbegin', '<a href="/files/gone">A new link</a>'));
    await page.getByRole('link', { name: 'A new link' }).dispatchEvent('click');
    await expect(page.getByRole('dialog')).toContainText('This file is no longer here.');
  });

  test('recovery codes stay until the person has saved them', async ({ page, context, site }) => {
    const client = await site.newClient();
    await signInAs(context, client);
    await page.goto('/client-portal?tab=profile');
    await press(page, 'Set up authenticator app');
    await page
      .getByRole('dialog')
      .getByLabel(/password/i)
      .first()
      .fill(client.password);
    await press(page, 'Continue');
    await page.getByLabel('Code from the app').fill(totp(await page.locator('code').innerText()));
    await page.getByRole('dialog').getByRole('button', { name: 'Turn on' }).click();
    const list = page.getByRole('list', { name: 'Recovery codes' });
    await expect(list).toBeVisible();
    const codes = await list.getByRole('listitem').allInnerTexts();

    await page.mouse.click(4, 4);
    await page.keyboard.press('Escape');
    await expect(list).toBeVisible();
    expect(await save(page, 'Download')).toContain(codes.join('\r\n'));
    await press(page, 'I have saved them');
    await expect(list).toBeHidden();
  });
});

test.describe('on a Mac', () => {
  test.use({ userAgent: `Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) ${SAFARI}` });

  test('a picked file is sent whole, though the browser would send one on disk as empty', async ({
    page,
    context,
    site,
  }) => {
    await context.addInitScript(() => {
      const set = FormData.prototype.set;
      FormData.prototype.set = function (name, value, ...rest) {
        set.call(this, name, value instanceof File ? new Blob() : value, ...rest);
      };
    });
    await signInAs(context, site.admin);
    await page.goto(`${ADMIN}clients`);
    await page.getByRole('link', { name: 'Import', exact: true }).click();
    const list = { name: 'clients.csv', mimeType: 'text/csv', buffer: Buffer.from('Email\nsafari@example.com') };
    await page.getByLabel('File to import').setInputFiles(list);
    await expect.soft(page.getByRole('button', { name: 'Import 1 client' })).toBeVisible();

    await page.goto(`${ADMIN}logos`);
    const logo = { name: 'Safari.png', mimeType: 'image/png', buffer: await sampleImage().png().toBuffer() };
    await page.getByLabel('Logo File').setInputFiles(logo);
    await press(page, 'Upload Logo');
    await expect(page.getByText('Logo uploaded successfully!')).toBeVisible();
    const { logos } = await site.admin.query('{ logos { id name } }');
    await site.admin.mutate('logoDelete', { id: logos.find(({ name }) => name === 'Safari').id });
  });

  test('a waiting file comes with the warning about seven days', async ({ page, context, site }) => {
    await signInAs(context, await site.newClient());
    await page.goto(FILES_TAB);
    await expect(page.getByLabel('Files to upload')).toBeAttached();
    await context.setOffline(true);
    await upload(page, pdf('waiting.pdf'));
    await expect(page.getByText(/after seven days without a visit.*Add to Dock/)).toBeVisible();
  });
});
