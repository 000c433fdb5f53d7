import { firm } from '#common/firm';
import { DAY_MS } from '#common/limits';
import { calculatorHeading, enterCode, issueCode } from '../support/calculator';
import { expect, expectAccessible, readyForOffline, signInAs, test, WITH_WORKER } from '../support/e2e';
import { newEmail } from '../support/people';
import { trialCode } from '../support/site';

const REFUSED = 'Verification failed: Invalid or expired access code.';

test('a visitor asks for a code, and the one that staff mail opens the calculator', async ({ page, site }) => {
  const email = newEmail('owner');
  await page.goto('/');
  await page.getByRole('contentinfo').getByRole('link', { name: 'Remuneration Calculator' }).click();
  await page.getByRole('button', { name: 'Request Access' }).click();
  await expect(page.getByText('Invalid email: Please enter a valid email address.')).toBeVisible();
  await expectAccessible(page);

  const address = page.getByRole('main').getByLabel('Email address');
  await address.fill(email);
  await address.press('Enter');
  await expect(page.getByText(`We will email a code to ${email}`)).toBeVisible();
  await site.mailbox.waitFor(firm.email, new RegExp(email));

  await page.getByRole('button', { name: 'Verify & Access Calculator' }).click();
  await expect(page.getByText('Code required: Please enter the access code.')).toBeVisible();
  await page.getByLabel('Access code').fill('abcdefgh');
  await expect(page.getByLabel('Access code')).toHaveValue('ABCDEF');
  await page.keyboard.press('Enter');
  await expect(page.getByText(REFUSED)).toBeVisible();
  await page.getByRole('button', { name: 'Back to Email Entry' }).click();
  await expect(address).toHaveValue(email);

  await issueCode(site, email);
  const { text = '' } = await site.mailbox.waitFor(email);
  const [, code = '', link = ''] = /code is:\s+(\w+)[^]*?(http\S+)/.exec(text) ?? [];
  await page.goto('about:blank');
  await page.goto(link);
  await page.getByLabel('Access code').fill(` ${code.slice(0, 3)} ${code.slice(3)} `.toLowerCase());
  await page.keyboard.press('Enter');
  await expect(calculatorHeading(page)).toBeFocused();
});

test(
  'a code verified online works offline, until it expires or is found revoked',
  WITH_WORKER,
  async ({ page, context, site }) => {
    const [kept, revoked, other] = [await issueCode(site), await issueCode(site), await issueCode(site)];
    for (const { code } of [kept, revoked]) {
      await page.goto('/calculator');
      await enterCode(page, code);
      await expect(calculatorHeading(page)).toBeVisible();
    }
    await site.admin.mutate('calculatorCodeRevoke', { id: revoked.id });
    await page.reload();
    await enterCode(page, revoked.code);
    await expect(page.getByText(REFUSED)).toBeVisible();
    await readyForOffline(page);

    await context.setOffline(true);
    for (const [path, { code }] of [
      ['/calculator-access', other],
      ['/calculator-sk-2024', revoked],
    ] as const) {
      await page.goto(path);
      await enterCode(page, code);
      await expect(page.getByText(REFUSED)).toBeVisible();
    }
    await page.goto('/calculator');
    await expect(page.getByRole('heading', { name: 'Calculator Access' })).toBeVisible();
    await enterCode(page, kept.code);
    await page.getByLabel('Tax rules').selectOption('2026');
    await expect(page.getByRole('table', { name: 'Results' })).toContainText('$23,043.84');

    await page.clock.setFixedTime(Date.now() + 31 * DAY_MS);
    await page.reload();
    await enterCode(page, kept.code);
    await expect(page.getByText(REFUSED)).toBeVisible();
  },
);

test.describe('with the clipboard', () => {
  test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

  test('staff issue, copy and revoke codes', async ({ page, context, site }) => {
    const [asked, phoned] = [newEmail('asked'), newEmail('phoned')];
    const verify = async (code: string) => (await site.admin.mutate('calculatorCodeVerify', { code })).userErrors;
    await site.admin.mutate('calculatorAccessRequest', { email: asked });
    await signInAs(context, site.admin);
    await page.goto('/client-portal?tab=admin&panel=calculator');

    const request = page.getByRole('row', { name: asked });
    await expect(request).toContainText('Waiting');
    await request.getByRole('button', { name: 'Issue code' }).click();
    await request.getByRole('button', { name: 'Copy' }).click();
    await expect(page.getByText('Code copied')).toBeVisible();
    const code = await page.evaluate(() => navigator.clipboard.readText());
    expect((await site.mailbox.waitFor(asked)).text).toContain(code);
    expect(await verify(code)).toEqual([]);
    await expectAccessible(page);

    await request.getByRole('button', { name: 'Revoke' }).click();
    await page.getByRole('button', { name: 'Revoke code' }).click();
    await expect(request).toContainText('Revoked');
    expect(await verify(code)).toMatchObject([{ code: 'ACCESS_CODE_INVALID' }]);

    await page.getByRole('textbox', { name: 'Email' }).fill(phoned);
    await page.getByRole('button', { name: 'Send Code' }).click();
    await expect(page.getByRole('row', { name: phoned })).toContainText('Active');
  });

  test('each route is prerendered as the gate, and loads no tax rules until it opens', async ({ page, site }) => {
    for (const path of ['/calculator', '/calculator-access', '/calculator-sk-2024']) {
      expect(await (await page.request.get(path)).text()).toContain('<h1>Calculator Access</h1>');
    }
    const scripts: Promise<string>[] = [];
    page.on('response', (response) => response.url().endsWith('.js') && scripts.push(response.text()));
    const hasRules = async () => (await Promise.all(scripts)).some((script) => script.includes('Enhanced CPP'));
    await page.goto('/calculator-sk-2024', { waitUntil: 'networkidle' });
    expect(await hasRules()).toBe(false);
    await enterCode(page, trialCode(site));
    await expect(page.getByRole('heading', { name: '(Saskatchewan - 2024)' })).toBeVisible();
    await expect(page.getByRole('table', { name: 'Results' })).toContainText('$23,881.42');
    expect(await hasRules()).toBe(true);
  });

  test('the feature flag hides the gate and its link', async ({ page }) => {
    const features = { chat: true, calculator: false, fileUpload: true };
    await page.route('/settings.json', (route) => route.fulfill({ json: { features } }));
    await page.goto('/calculator');
    await expect(page.getByRole('heading', { name: 'The calculator is not available' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Remuneration Calculator' })).toHaveCount(0);
  });
});
