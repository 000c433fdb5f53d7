import { expect, expectAccessible, IN_CHROME, readyForOffline, signInAs, WITH_WORKER } from '../support/e2e';
import { newEmail } from '../support/people';
import {
  expectArrived,
  FILES_TAB,
  isLive,
  onDevice,
  pdf,
  queueRow,
  signInByForm,
  test,
  twinOf,
  upload,
} from '../support/portal';
import { pdfBytes } from '../support/sample-files';

const NEW_PASSWORD = 'slough thistle beacon harrow';

test('signing in, the profile, and a sign-out that ends the session in every tab and on the server', async ({
  page,
  site,
  context,
}) => {
  const client = await site.newClient();
  await page.goto('/client-portal?tab=profile');
  await expect(page).toHaveURL('/client-portal/auth');
  await expect(page.getByText('Access by invitation only')).toBeVisible();
  await signInByForm(page, { email: client.email, password: 'not the password' });
  await expect(page.getByRole('alert')).toHaveText('Failed to sign in. Please check your credentials.');
  await expectAccessible(page);
  await signInByForm(page, client);

  await expect(page.getByRole('region', { name: 'Account Information' })).toContainText('Account TypeClient');
  await expect(page.getByRole('navigation', { name: 'Admin screens' })).toHaveCount(0);
  await expectAccessible(page);
  await page.getByLabel('First Name').fill(' ');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText('First name is required.')).toBeVisible();
  await page.getByLabel('First Name').fill('Thảo');
  await page.getByRole('button', { name: 'Save Changes' }).click();
  await expect(page.getByText('Welcome back, Thảo')).toBeVisible();

  await page.getByLabel('Current password').fill(client.password);
  await page.getByLabel('New password').fill(NEW_PASSWORD);
  await page.getByRole('button', { name: 'Change password' }).click();
  await expect(page.getByText('Password changed')).toBeVisible();

  const other = await context.newPage();
  await other.goto('/client-portal/auth');
  await expect(other).toHaveURL('/client-portal');
  const twin = await twinOf(context, site.url);
  await page.getByRole('button', { name: 'Sign Out' }).click();
  await expect(other).toHaveURL('/client-portal/auth');
  await expect.poll(() => isLive(twin)).toBe(false);
});

test(
  'the queue outlasts an ended session, and is never sent under another login',
  WITH_WORKER,
  async ({ page, site, context, client, link }) => {
    await page.goto(link.url + FILES_TAB);
    await readyForOffline(page);
    link.down = true;
    const file = pdf('mine.pdf');
    await upload(page, file);
    await expect(queueRow(page, file.name)).toContainText('Saved on this device');
    await expect(page.getByText('You are offline.')).toBeVisible();
    await (await twinOf(context, site.url)).query('mutation { sessionDelete { userErrors { code } } }');

    link.down = false;
    await expect(page.getByText('Sign in to continue')).toBeVisible();
    await expect(page.getByText(file.name)).toHaveCount(0);
    const neighbour = await site.newClient();
    await signInByForm(page, neighbour);
    const theirs = pdf('theirs.pdf');
    await upload(page, theirs);
    await expect(queueRow(page, theirs.name)).toContainText('Received');
    await expect(page.getByText(file.name)).toHaveCount(0);
    await page.getByRole('button', { name: 'Sign Out' }).click();
    await expectArrived(client);

    await signInByForm(page, client);
    await expectArrived(client, file);
    await expectArrived(neighbour, theirs);
  },
);

test(
  'signing out offline warns, clears the device, and revokes before anything else',
  IN_CHROME,
  async ({ page, site, context, client }) => {
    await client.upload(pdfBytes(), { name: 'earlier.pdf' });
    await page.goto(FILES_TAB);
    await expect(page.getByRole('list', { name: 'Your files' })).toContainText('earlier.pdf');
    await readyForOffline(page);
    const twin = await twinOf(context, site.url);
    await context.setOffline(true);
    await upload(page, pdf('unsent.pdf'));
    await expect(queueRow(page, 'unsent.pdf')).toContainText('Saved on this device');

    await page.getByRole('button', { name: 'Sign Out' }).click();
    await expect(page.getByRole('dialog', { name: '1 file not sent yet' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('button', { name: 'Keep and sign out' }).click();
    await expect(page.getByText('1 file saved on this device is waiting')).toBeVisible();
    await page.reload();
    await expect(page.getByRole('button', { name: 'Sign In', exact: true })).toBeVisible();
    // The extensions are the firm's public setting, which the worker needs for a file shared while signed out.
    expect(await onDevice(page, 'device/entries', 'getAllKeys')).toEqual(['extraExtensions', 'pendingSignOut']);
    expect(await isLive(twin)).toBe(true);

    await page.close();
    await context.setOffline(false);
    await expect.poll(() => isLive(twin)).toBe(false);
    expect((await client.query('{ files { totalCount } }')).files.totalCount).toBe(1);
  },
);

test('an admin reads a failed mail and retries it', async ({ page, site, context }) => {
  const email = newEmail('bounce');
  site.mailbox.refusals.set(email, 550);
  await site.admin.mutate('invitationSend', { email });
  await signInAs(context, site.admin);
  await page.goto('/client-portal?tab=admin&panel=mail&status=FAILED');
  const row = page.getByRole('row', { name: email });
  await expect(async () => {
    await page.evaluate(() => dispatchEvent(new Event('focus')));
    await expect(row).toContainText('Mailbox unavailable', { timeout: 1000 });
  }).toPass();
  await row.getByRole('button', { name: /invitation/ }).click();
  await expect(page.getByRole('dialog').getByRole('link', { name: /accept#token=/ })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(row.getByRole('button', { name: /invitation/ })).toBeFocused();

  site.mailbox.refusals.clear();
  await row.getByRole('button', { name: 'Retry' }).click();
  expect((await site.mailbox.waitFor(email)).subject).toMatch(/invitation/);
});
