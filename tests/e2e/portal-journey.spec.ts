import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { ApiClient } from '../support/api-client';
import { expect, expectAccessible, PHONE, readyForOffline, WITH_WORKER } from '../support/e2e';
import { newEmail, PASSWORD } from '../support/people';
import { expectArrived, FILES_TAB, onDevice, pdf, queueRow, signInByForm, test } from '../support/portal';
import { pdfBytes, readablePdf } from '../support/sample-files';
import { passwordLinkIn } from '../support/smtp';
import {
  firstScripts,
  MOST_FIRST_SCRIPT_BYTES,
  staffQueriesIn,
  totalBytes,
  WATCH_FIRST_SCREEN,
} from '../support/weight';

test('invited, accepted, picked with no signal, closed, and opened by the admin byte for byte @chrome', async ({
  page,
  site,
  newDevice,
}) => {
  const email = newEmail();
  await page.goto('/client-portal?tab=admin&panel=clients');
  await signInByForm(page, site.admin);
  await page.getByRole('button', { name: 'Invite New Client' }).click();
  const invite = page.getByRole('dialog', { name: 'Invite New Client' });
  await invite.getByLabel('Email').fill(` ${email.toUpperCase()} `);
  await invite.getByRole('button', { name: 'Send Invitation' }).click();
  await expect(page.getByRole('row', { name: email })).toContainText('Invited');

  const phone = await newDevice({ ...PHONE, serviceWorkers: 'allow' });
  const browsing = await phone.newPage();
  await browsing.goto(passwordLinkIn(await site.mailbox.waitFor(email)).link);
  await browsing.getByLabel('First name').fill('Zoë');
  await browsing.getByLabel('New password').fill(PASSWORD);
  await browsing.getByRole('button', { name: 'Create my account' }).click();
  await expect(browsing.getByText('Welcome back, Zoë')).toBeVisible();
  await expect(browsing.getByText('No files uploaded yet')).toBeVisible();
  await readyForOffline(browsing);
  const { installabilityErrors } = await (await phone.newCDPSession(browsing)).send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  await browsing.close();

  await phone.setOffline(true);
  const app = await phone.newPage();
  await app.goto('/client-portal');
  await expect(app.getByText('You are offline.')).toBeVisible();
  await app.getByRole('link', { name: 'Upload Your First File' }).click();
  const slip = { ...pdf('Relevé T4 2026.pdf'), buffer: readablePdf('Statement of Remuneration', 'Page two') };
  const photo = sharp({ create: { width: 640, height: 480, channels: 3, background: 'white' } });
  const receipt = { name: 'IMG_0412.PNG', mimeType: '', buffer: await photo.png().toBuffer() };
  const files = [slip, receipt, pdf('ledger.pdf', 3_000_000)];
  const choosing = app.waitForEvent('filechooser');
  await app.getByRole('button', { name: 'Take a photo' }).click();
  expect(await (await choosing).element().getAttribute('capture')).toBe('environment');
  await (await choosing).setFiles(receipt);
  await expect(app.getByRole('list', { name: 'Chosen files' })).toContainText(receipt.name);
  await app.getByLabel('Category').selectOption('Tax Documents');
  await app.getByLabel('Notes').fill('From the <b>farm</b>');
  await app.getByLabel('Files to upload').setInputFiles(files.filter((file) => file !== receipt));
  await expect(app.getByRole('list', { name: 'Chosen files' }).getByRole('listitem')).toHaveCount(3);
  await app.getByRole('button', { name: 'Upload Files Securely' }).click();
  for (const { name } of files) await expect(queueRow(app, name)).toContainText('Saved on this device');
  await expect(app.getByText('You can close the app.')).toBeVisible();
  await expectAccessible(app);
  await app.close();

  await phone.setOffline(false);
  await expectArrived(await new ApiClient(site.url).signIn(email, PASSWORD), ...files);
  expect((await site.mailbox.waitFor(site.admin.email, /from Zoë/)).subject).toBe('3 new files from Zoë');

  await page.getByRole('link', { name: 'Inbox', exact: true }).click();
  await page.getByLabel('Search files').fill('zoe releve');
  await expect(page.getByRole('table', { name: 'Files' }).getByRole('row')).toHaveCount(2);
  await expect(page.getByRole('row', { name: slip.name })).toContainText('From the <b>farm</b>');
  const saving = page.waitForEvent('download');
  await page.getByRole('link', { name: `Download ${slip.name}` }).click();
  const download = await saving;
  expect((await readFile(await download.path())).equals(slip.buffer)).toBe(true);

  await page.getByLabel('Select all on this page').check();
  await expectAccessible(page);
  const zipping = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download ZIP' }).click();
  expect((await readFile(await (await zipping).path())).toString('latin1')).toMatch(/^PK[^]*T4 2026\.pdf/);
  await page.getByLabel('Select all on this page').uncheck();

  await page.getByRole('button', { name: slip.name, exact: true }).click();
  const firstPage = page.getByRole('img', { name: 'Page 1 of 2' }).locator('canvas');
  const hasInk = (canvas: HTMLCanvasElement) =>
    canvas
      .getContext('2d')!
      .getImageData(0, 0, canvas.width, 400)
      .data.some((value, at, all) => value < 50 && all[at | 3] === 255);
  await expect.poll(() => firstPage.evaluate(hasInk)).toBe(true);
  await page.getByRole('dialog').getByRole('button', { name: 'Mark reviewed' }).click();
  await expect(page.getByRole('row', { name: slip.name })).toContainText('Reviewed');
  expect(await onDevice(page, 'device/entries', 'get', 'replies')).toBeUndefined();

  await app
    .context()
    .newPage()
    .then(async (again) => {
      await again.goto(FILES_TAB);
      await expect(queueRow(again, slip.name)).toContainText('Received');
      expect(await onDevice(again, 'outbox/pieces', 'count')).toBe(0);
      await again.getByRole('button', { name: receipt.name, exact: true }).click();
      await expect(again.getByRole('img', { name: receipt.name })).toHaveJSProperty('naturalWidth', 640);
    });
});

test(
  'a client searches their files, offline too, and withdraws one that staff have not reviewed',
  WITH_WORKER,
  async ({ page, site, client, context }) => {
    const { file } = await client.upload(pdfBytes(1024), { name: 'Notice of assessment.pdf' });
    await client.upload(pdfBytes(2048), { name: 'Wrong year.pdf' });
    await site.admin.mutate('fileReview', { ids: [file.id] });
    const fetched: string[] = [];
    context.on('request', (sent) => fetched.push(new URL(sent.url()).pathname));
    await context.addInitScript(WATCH_FIRST_SCREEN);
    await page.goto('/client-portal');
    await expect(page.getByRole('link', { name: 'Total Files' })).toHaveText('Total Files 2');
    await expect(page.getByRole('button', { name: 'Withdraw Notice' })).toHaveCount(0);
    await expectAccessible(page);
    await readyForOffline(page);

    await context.setOffline(true);
    await page.reload();
    const scripts = await firstScripts(page);
    expect(scripts.map(({ path }) => path)).toContainEqual(expect.stringContaining('/assets/portal-'));
    expect(totalBytes(scripts), JSON.stringify(scripts)).toBeLessThanOrEqual(MOST_FIRST_SCRIPT_BYTES);
    await page.goto(FILES_TAB);
    const rows = page.getByRole('list', { name: 'Your files' }).getByRole('listitem');
    await expect(rows).toHaveCount(2);
    await page.getByLabel('Search your files').fill('WRONG');
    await expect(rows).toHaveText([/Wrong year.pdf.*2.00\sKB/]);

    await context.setOffline(false);
    await expect(page.getByText('3.00 KB of 5 GB used')).toBeVisible();
    await page.getByRole('button', { name: 'Withdraw Wrong year.pdf' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Withdraw' }).click();
    await expect(page.getByText('No file matches that search')).toBeVisible();
    await expect(page.getByText('1.00 KB of 5 GB used')).toBeVisible();
    expect(staffQueriesIn(fetched)).toEqual([]);
  },
);
