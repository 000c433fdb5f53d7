import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { firm } from '#common/firm';
import { UNSENT_STORES } from '../../client/src/lib/idb/unsent-stores';
import {
  expect,
  expectAccessible,
  readyForOffline,
  signInAs,
  type Site,
  startSite,
  test,
  WITH_WORKER,
} from '../support/e2e';
import { newEmail } from '../support/people';
import { startRecaptcha } from '../support/recaptcha';

const contact = (page: Page) => page.getByRole('form', { name: 'Contact' });
const toast = (page: Page) => page.getByRole('region', { name: 'Notifications' });
const send = (page: Page) => contact(page).getByRole('button', { name: 'Send Message' }).click();

async function fillContact(page: Page) {
  const email = newEmail('visitor');
  await contact(page).getByLabel('First name').fill('Sample');
  await contact(page).getByLabel('Last name').fill('Visitor');
  await contact(page).getByLabel('Email').fill(email);
  return email;
}

async function subscribe(page: Page, name: string) {
  const email = newEmail('reader');
  const form = page.getByRole('form', { name, exact: true });
  await form.getByLabel('Name').fill('Sample Reader');
  await form.getByLabel('Email').fill(email);
  await form.getByRole('button', { name: 'Subscribe' }).click();
  return { email, form };
}

async function enquiriesFrom({ admin }: Site, search: string) {
  const query = 'query ($search: String) { enquiries(filter: { search: $search }) { nodes { service message } } }';
  return (await admin.query(query, { search })).enquiries.nodes;
}

test('the contact form points out mistakes, then sends and resets', async ({ page, site }) => {
  await page.goto('/contact');
  await contact(page).getByLabel('Message').fill('x'.repeat(10_001));
  await send(page);
  await expect(contact(page).getByLabel('First name')).toBeFocused();
  await expect(contact(page).getByLabel('First name')).toHaveAccessibleDescription('First name is required.');
  await expect(contact(page).getByLabel('Message')).toHaveAccessibleDescription(/at most 10,000 characters/);
  await expect(contact(page).getByLabel('Message')).toHaveValue('x'.repeat(10_001));
  await expectAccessible(page);

  const email = await fillContact(page);
  await contact(page).getByLabel('Service').selectOption('Tax Preparation');
  await contact(page).getByLabel('Message').fill('Two years behind.');
  await send(page);
  await expect(toast(page)).toContainText("Message sent successfully!We'll get back to you as soon as possible.");
  await expect(contact(page).getByLabel('Email')).toHaveValue('');
  await expect(contact(page).getByRole('button')).toBeFocused();
  expect(await enquiriesFrom(site, email)).toEqual([{ service: 'Tax Preparation', message: 'Two years behind.' }]);
});

test(
  'a page opened offline says so, keeps the message, and sends it once back online',
  WITH_WORKER,
  async ({ newDevice, site }) => {
    const device = await newDevice({ serviceWorkers: 'allow' });
    const page = await device.newPage();
    await page.goto('/');
    await readyForOffline(page);
    await device.setOffline(true);
    await page.goto('/contact');
    const email = await fillContact(page);
    await send(page);
    await expect(contact(page)).toContainText('You are offline.');
    await device.setOffline(false);
    await send(page);
    await expect(toast(page)).toContainText('Message sent successfully!');
    expect(await enquiriesFrom(site, email)).toHaveLength(1);
  },
);

test('a call-back request adds to what was typed, once', async ({ page }) => {
  await page.goto('/contact');
  await expect(contact(page).getByRole('button')).toBeEnabled();
  await fillContact(page);
  await contact(page).getByLabel('Message').fill('About payroll.');
  for (const _ of [1, 2]) {
    await page.getByRole('link', { name: 'Request a Call-Back' }).click();
    await expect(contact(page).getByLabel('Phone')).toBeFocused();
    await expect(contact(page).getByLabel('Phone')).toBeInViewport();
  }
  await expect(contact(page).getByLabel('Message')).toHaveValue(/^About payroll\.\n\nPlease call me back[^P]+$/);
  await expect(contact(page).getByLabel('Phone')).toHaveAccessibleName('Phone');
  await send(page);
  await expect(contact(page).getByLabel('Phone')).toHaveAccessibleDescription(/the number that we should call/);
});

test('a plan and a discovery call each lead to their own part of the contact page', async ({ page }) => {
  await page.goto('/');
  await page.getByRole('link', { name: 'Schedule a Discovery Call' }).click();
  await expect(page.getByRole('link', { name: 'Request a Call-Back' })).toBeInViewport();
  await page.goBack();
  await page.getByRole('link', { name: 'Get Started with Growth' }).click();
  await expect(contact(page).getByLabel('Message')).toHaveValue(/the Growth plan/);
  await expect(page).toHaveURL('/contact');
});

test('another page can start a message and choose its service', async ({ page }) => {
  await page.goto('/pricing');
  await expect(page.getByRole('button', { name: 'Subscribe' })).toBeEnabled();
  await page.evaluate(() => {
    history.pushState(
      { usr: { message: 'My figures', service: 'Financial Planning' }, key: 'test', idx: 1 },
      '',
      '/contact',
    );
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await expect(contact(page).getByLabel('Message')).toHaveValue('My figures');
  await expect(contact(page).getByLabel('Service')).toHaveValue('Financial Planning');
  await expect(contact(page).getByLabel('First name')).toBeFocused();
  expect(await page.evaluate(() => JSON.stringify(history.state))).not.toContain('My figures');
});

test('before the page’s code arrives, Enter submits nothing and typing is kept', async ({ page }) => {
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/*.js', (route) => held.then(() => route.continue()));
  await page.goto('/contact', { waitUntil: 'commit' });
  const email = await fillContact(page);
  await page.keyboard.press('Enter');
  release();
  await expect(contact(page).getByRole('button')).toBeEnabled();
  await expect(contact(page).getByLabel('Email')).toHaveValue(email);
  await expect(page).toHaveURL('/contact');
});

test('with JavaScript off, the form gives other ways to reach the firm', async ({ newDevice }) => {
  const page = await (await newDevice({ javaScriptEnabled: false })).newPage();
  await page.goto('/contact');
  await expect(contact(page).getByRole('button')).toBeDisabled();
  await expect(contact(page)).toHaveAttribute('method', 'post');
  await expect(contact(page).locator('noscript')).toBeVisible();
  expect(await contact(page).locator('noscript').textContent()).toContain(firm.email);
});

test('both newsletter forms subscribe, and the welcome’s link leads back out', async ({ page, site }) => {
  await page.goto('/');
  const { email } = await subscribe(page, 'Newsletter');
  await expect(toast(page)).toContainText('Successfully subscribed!Thank you for subscribing to our newsletter.');
  await expect(page.getByRole('heading', { name: 'Thank you for subscribing!' })).toBeVisible();

  await page.route('**/graphql', (route) => route.abort(), { times: 1 });
  const footer = await subscribe(page, 'Footer newsletter');
  await expect(toast(page)).toContainText('Subscription failed');
  await footer.form.getByRole('button', { name: 'Subscribe' }).click();
  await site.mailbox.waitFor(footer.email, /Welcome/);
  await expect(footer.form.getByLabel('Email')).toHaveValue('');

  const { text = '' } = await site.mailbox.waitFor(email, /Welcome/);
  await page.goto(/Unsubscribe: (\S+)/.exec(text)![1]!);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(page.getByRole('heading', { name: 'You are unsubscribed' })).toBeVisible();
});

test('staff read, handle and export enquiries, and take a subscriber off the list', async ({ page, site }) => {
  const [email, message] = [newEmail('lead'), '<b>Is this bold?</b>'];
  const names = { firstName: '=Sample', lastName: 'Lead' };
  await site.admin.mutate('contactSend', { submissionId: email, ...names, email, message });
  await site.admin.mutate('newsletterSubscribe', { name: 'Sample Lead', email, source: 'footer_newsletter' });
  await signInAs(page.context(), site.admin);
  const row = page.getByRole('row').filter({ hasText: email });

  await page.goto('/client-portal?tab=admin&panel=enquiries');
  await expect(row).toContainText(message);
  await expectAccessible(page);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Export CSV' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toContain(`"'=Sample","Lead","${email}"`);
  await row.getByRole('button', { name: '=Sample Lead' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Mark handled' }).click();
  await expect(row).toHaveCount(0);
  await page.getByLabel('Status').selectOption('Handled');
  await expect(row).toContainText('Handled');

  await page.goto('/client-portal?tab=admin&panel=subscribers');
  await row.getByRole('button', { name: 'Sample Lead' }).click();
  await expect(page.getByRole('dialog')).toContainText('By subscribing, you agree');
  await page.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(row).toHaveCount(0);
  await page.getByLabel('Status').selectOption('Unsubscribed');
  await expect(row).toContainText('Unsubscribed');
});

test.describe('with reCAPTCHA', () => {
  let standIn: Awaited<ReturnType<typeof startRecaptcha>>;
  let guarded: Site;
  test.beforeAll(async () => {
    standIn = await startRecaptcha();
    guarded = await startSite(standIn.settings);
  });
  test.beforeEach(() => void standIn.requests.splice(0));
  test.afterAll(() => Promise.all([guarded.stop(), standIn.stop()]));

  test('it loads only on sending, can be retried, and is shut out of the portal', async ({ page }) => {
    await page.goto(`${guarded.url}/contact`);
    await expect(contact(page)).toContainText('This site is protected by reCAPTCHA.');
    await fillContact(page);
    expect(standIn.requests).toEqual([]);
    await page.route('**/api.js*', (route) => route.abort(), { times: 1 });
    await send(page);
    await expect(toast(page)).toContainText('reCAPTCHA not loaded');
    await send(page);
    await expect(toast(page)).toContainText('Message sent successfully!');
    expect(standIn.requests).toEqual(['/recaptcha/api.js', '/recaptcha/api/siteverify']);
    for (const path of ['/client-portal', '/client-portal/auth', '/portal.html']) {
      expect((await guarded.admin.fetch(path)).headers.get('content-security-policy')).not.toContain('recaptcha');
    }
  });

  const devices: Record<string, (page: Page) => Promise<unknown>> = {
    'a portal session': (page) => signInAs(page.context(), guarded.admin),
    'an unsent file': (page) =>
      page.evaluate(({ database, store }) => {
        const opening = indexedDB.open(database);
        opening.addEventListener('upgradeneeded', () => opening.result.createObjectStore(store).add({}, 'sample'));
        return new Promise((resolve) => opening.addEventListener('success', () => resolve(null)));
      }, UNSENT_STORES.actions),
    'cookies declined': (page) => page.getByRole('button', { name: 'Decline', exact: true }).click(),
  };
  for (const [state, arrange] of Object.entries(devices)) {
    test(`a device with ${state} sends without it`, async ({ page }) => {
      await page.goto(`${guarded.url}/contact`);
      await arrange(page);
      await fillContact(page);
      await send(page);
      await expect(toast(page)).toContainText('Message sent successfully!');
      expect(standIn.requests).toEqual([]);
    });
  }
});
