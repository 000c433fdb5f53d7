import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { ApiClient } from '../support/api-client';
import { expect, expectAccessible, PHONE, signInAs, test } from '../support/e2e';
import { addAuthenticator, totp } from '../support/two-step';
import { enrolClient, newEmail, PASSWORD } from '../support/people';
import { pdfBytes } from '../support/sample-files';
import { passwordLinkIn } from '../support/smtp';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const welcome = (page: Page) => page.getByText('Welcome back');

async function fillSignIn(page: Page, { email, password }: ApiClient) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await button(page, 'Sign In').click();
}

async function confirm(page: Page, { password }: ApiClient) {
  await page.getByLabel('Your password', { exact: true }).fill(password);
  await page.keyboard.press('Enter');
}

async function verify(page: Page, code: string) {
  await page.getByLabel('Verification code').fill(code);
  await button(page, 'Verify').click();
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a client sets up an app, signs in with it, resets a password past it, and ends a session', async ({
    page,
    context,
    site,
  }) => {
    const client = await site.newClient();
    await signInAs(context, client);
    await page.goto('/client-portal?tab=profile');
    await expect(page.getByText(/Passkeys do not work at a numeric address.*localhost/)).toBeVisible();
    await button(page, 'Set up authenticator app').click();
    await confirm(page, client);
    await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible();
    await expectAccessible(page);
    const key = await page.locator('code').innerText();
    await page.getByLabel('Code from the app').fill(totp(key));
    await page.getByRole('dialog').getByRole('button', { name: 'Turn on' }).click();

    const downloading = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download', exact: true }).click();
    const codes = await page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem').allInnerTexts();
    expect(codes).toHaveLength(10);
    expect(await readFile(await (await downloading).path(), 'utf8')).toContain(codes.join('\r\n'));
    await button(page, 'I have saved them').click();

    await button(page, 'Sign Out').click();
    await fillSignIn(page, client);
    await expect(page.getByLabel('Verification code')).toBeFocused();
    await verify(page, '12');
    await expect(page.getByText('That code is wrong')).toBeVisible();
    await verify(page, totp(key, Date.now() + 30_000));
    await expect(welcome(page)).toBeVisible();

    await new ApiClient(site.url).mutate('passwordResetRequest', { email: client.email });
    await page.goto(passwordLinkIn(await site.mailbox.waitFor(client.email, /Reset/)).link);
    client.password = 'kx7#wq2v';
    await page.getByLabel('New password', { exact: true }).fill(client.password);
    await button(page, 'Save the new password').click();
    await verify(page, codes[0]!);
    await expect(welcome(page)).toBeVisible();

    await client.begin('sessionCreate', {
      email: client.email,
      password: client.password,
      secondFactor: { code: codes[1] },
    });
    await page.getByRole('tab', { name: 'Profile' }).click();
    await expect(page.getByText('8 left.')).toBeVisible();
    await button(page, 'End the session in Unknown device').click();
    await confirm(page, client);
    await expect(page.getByText('Session ended')).toBeVisible();
    await expect(client.query('{ viewer { id } }')).rejects.toThrow('UNAUTHENTICATED');
  });
});

test('a passkey signs in alone, and as the second step', async ({ page, context, site }) => {
  const client = await site.newClient();
  const devTools = await context.newCDPSession(page);
  await devTools.send('WebAuthn.enable');
  const options = {
    protocol: 'ctap2',
    transport: 'internal',
    hasResidentKey: true,
    hasUserVerification: true,
    isUserVerified: true,
  } as const;
  await devTools.send('WebAuthn.addVirtualAuthenticator', { options });
  await page.goto(`${site.url.replace('127.0.0.1', 'localhost')}/client-portal?tab=profile`);
  await button(page, 'Use a passkey').click();
  await expect(page.getByRole('alert')).toContainText('No passkey was used.');
  await fillSignIn(page, client);

  await button(page, 'Add a passkey').click();
  await confirm(page, client);
  await page.getByRole('dialog').getByLabel('Name').fill('Office laptop');
  await button(page, 'Create passkey').click();
  await button(page, 'I have saved them').click();

  await button(page, 'Sign Out').click();
  await button(page, 'Use a passkey').click();
  await expect(page.getByText(/Passkey added .*, last used/)).toBeVisible();

  await button(page, 'Sign Out').click();
  await fillSignIn(page, client);
  await expect(page.getByLabel('Verification code')).toBeVisible();
  await button(page, 'Use a passkey').click();
  await button(page, 'Remove passkey Office laptop').click();
  await confirm(page, client);
  await expect(page.getByText('Off', { exact: true })).toBeVisible();
});

test('an admin resets a lost factor, follows a file in the audit log, and sees a flag', async ({
  page,
  context,
  site,
}) => {
  const client = await enrolClient(site.admin, site.mailbox);
  await client.upload(pdfBytes(), { name: 'audited.pdf' });
  await addAuthenticator(client);
  await signInAs(context, site.admin);
  await page.goto(`/client-portal?tab=admin&panel=clients&client=${client.id}&section=sign-in`);
  await button(page, 'Reset two-step sign-in').click();
  await confirm(page, site.admin);
  await expect(button(page, 'Reset two-step sign-in')).toBeDisabled();
  await site.mailbox.waitFor(client.email, /turned off/);

  await page.goto(`/client-portal?tab=admin&panel=audit&client=${client.id}`);
  const rows = page.getByRole('table').locator('tbody tr');
  await expect(rows).toHaveText([
    /Two-step sign-in reset/,
    /Two-step sign-in changed/,
    /File uploaded/,
    /Invitation accepted/,
    /Invited/,
  ]);
  await page.getByRole('link', { name: 'audited.pdf' }).click();
  await expect(rows).toHaveText([/File uploaded/]);
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Export CSV' }).click();
  expect((await readFile(await (await downloading).path(), 'utf8')).trim().split('\r\n')).toHaveLength(2);

  const visitor = new ApiClient(site.url);
  for (let count = 0; count < 5; count++)
    await visitor.begin('sessionCreate', { email: client.email, password: 'wrong' });
  await page.goto('/client-portal?tab=admin&panel=security');
  await expect(page.getByRole('alert').filter({ hasText: 'Failed sign-in' })).toContainText(`${visitor.address} (5)`);
  await page.getByLabel('Kind').selectOption('Two-step sign-in reset');
  await expect(rows.first()).toContainText(`By ${site.admin.email}`);
  await expectAccessible(page);
});

test('staff who must enrol see nothing else until they have', async ({ page, context, site }) => {
  const [staff, email] = [new ApiClient(site.url), newEmail('staff')];
  await site.admin.mutate('staffInvite', { email, role: 'OWNER' });
  const { token } = passwordLinkIn(await site.mailbox.waitFor(email));
  await staff.begin('invitationAccept', { token, password: PASSWORD });
  await signInAs(context, staff);
  // The site runs in trial mode, so its answer is made production's. The API tests prove the server's side.
  await context.route('**/graphql', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('"mustEnrol":false', '"mustEnrol":true') });
  });
  await page.goto('/client-portal?tab=admin');
  await button(page, 'Set up authenticator app').click();
  await expect(welcome(page)).toBeHidden();
  await confirm(page, staff);
  await page.getByLabel('Code from the app').fill(totp(await page.locator('code').innerText()));
  await button(page, 'Turn on').click();
  await button(page, 'I have saved them').click();
  await context.unrouteAll({ behavior: 'wait' });
  await button(page, 'Continue to the portal').click();
  await expect(welcome(page)).toBeVisible();
});
