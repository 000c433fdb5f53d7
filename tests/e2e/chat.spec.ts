import type { Locator, Page } from '@playwright/test';
import { firm } from '../../server/common/firm';
import { expect, expectAccessible, PHONE, test } from '../support/e2e';

const launcher = (page: Page) => page.getByRole('button', { name: /Open chat/ });
const dialog = (page: Page) => page.getByRole('dialog', { name: /^Ask / });
const toast = (page: Page) => page.getByRole('region', { name: 'Notifications' });
const log = (page: Page) => page.getByRole('log');

async function open(page: Page) {
  // The banner is not in the prerendered page, so it shows that the page has come to life.
  await page.getByRole('region', { name: 'Cookie consent' }).waitFor();
  await launcher(page).click();
}

async function fillIn(page: Page, name: string) {
  await dialog(page).getByLabel('Your name').fill(name);
  await dialog(page).getByLabel('Your email').fill('visitor@example.com');
  await page.keyboard.press('Enter');
}

async function say(page: Page, message: string) {
  await expect(page.getByLabel('Your message')).toBeFocused();
  await page.keyboard.type(message);
  await page.keyboard.press('Enter');
}

async function expectApart(...things: Locator[]) {
  const boxes = await Promise.all(things.map(async (thing) => (await thing.boundingBox())!));
  for (const [at, a] of boxes.entries()) {
    for (const b of boxes.slice(at + 1)) {
      const overlap = a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
      expect(overlap, JSON.stringify([a, b])).toBe(false);
    }
  }
}

test('a visitor asks, follows up, loses the connection and says goodbye', async ({ page, context, site }) => {
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto('/');
  await expect(page.getByText('Got a question?')).toBeVisible();
  expect(scripts.join()).not.toContain('chat-window');
  await open(page);
  await expect(dialog(page).getByLabel('Your name')).toBeFocused();
  await fillIn(page, 'R2D2');
  await expect(toast(page)).toContainText('Invalid Name');
  await expectApart(dialog(page), toast(page), page.getByRole('region', { name: 'Cookie consent' }));
  await expectAccessible(page);

  await fillIn(page, 'Sample Talker');
  await expect(log(page)).toContainText('Hi Sample Talker!');
  await say(page, 'how much is <b>Growth</b>');
  const link = log(page).getByRole('link');
  await expect(link).toHaveAttribute('href', `${site.url}/pricing`);
  await expect(link).toHaveAttribute('target', '_blank');
  await say(page, 'and the Pro one?');
  await expect(log(page)).toContainText(`Pro, our top plan, is $${firm.planPrices.pro / 100} a month`);
  await say(page, 'is there parking?');
  const phone = log(page).getByRole('link', { name: firm.phone.display });
  await expect(phone).toHaveAttribute('href', `tel:${firm.phone.dial}`);
  await expectAccessible(page);

  await context.setOffline(true);
  await say(page, 'bye');
  await expect(dialog(page)).toContainText('You’re offline');
  await context.setOffline(false);
  await page.getByRole('button', { name: 'Send', exact: true }).click();
  await expect(dialog(page)).toBeHidden({ timeout: 15_000 });
  await expect(launcher(page)).toBeFocused();
  await expect(page.getByText('Got a question?')).toBeHidden();
  expect((await site.mailbox.waitFor(firm.email, /Sample Talker/)).text).toContain('User: how much is <b>Growth</b>');
});

test('a short name verifies, time runs out, and the third chat of the day is refused', async ({ page, site }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    localStorage.chat_session_data ??= JSON.stringify({ count: 1, lastReset: new Date().toDateString() });
  });
  await page.goto('/pricing');
  await open(page);
  await dialog(page).waitFor();
  await page.clock.fastForward(2000);
  await fillIn(page, 'Li');
  await expect(toast(page)).toContainText('Security Check Failed');
  await page.getByRole('button', { name: 'Verify That I’m Human' }).click();
  await expect(log(page)).toContainText('Hi Li!', { timeout: 30_000 });
  await say(page, 'what are your hours');
  await expect(log(page)).toContainText('Our office hours');

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 300_000);
  await expect(page.getByPlaceholder('Session ended')).toBeDisabled();
  await site.mailbox.waitFor(firm.email, /Chat transcript from Li$/);
  await page.clock.resume();
  await launcher(page).click();
  await expect(dialog(page).getByRole('link', { name: firm.phone.display })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();
});

test('with the feature off there is no launcher', async ({ page }) => {
  await page.route('/settings.json', (route) => route.fulfill({ json: { features: { chat: false } } }));
  await page.goto('/pricing');
  await expect(launcher(page)).toHaveCount(0);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('nothing in the corner overlaps, the chat fills the screen, and leaving sends it', async ({ page, site }) => {
    await page.goto('/pricing');
    const teaser = page.getByText('Got a question?');
    const shownAt = (times: number[]) =>
      teaser.evaluate((element: HTMLElement, moments) => {
        element.style.animation = 'none';
        element.getAnimations();
        element.style.animation = '';
        const [animation] = element.getAnimations();
        return moments.map((ms) => {
          animation!.currentTime = ms;
          return getComputedStyle(element).visibility === 'visible';
        });
      }, times);
    expect(await shownAt([2900, 3100, 7900, 8100])).toEqual([false, true, true, false]);

    await shownAt([3000]);
    await page.evaluate(() => scrollTo(0, 800));
    const banner = page.getByRole('region', { name: 'Cookie consent' });
    await expectApart(launcher(page), teaser, banner, page.getByRole('button', { name: 'Scroll to top' }));

    await open(page);
    expect(await dialog(page).boundingBox()).toEqual({ x: 0, y: 0, ...PHONE.viewport });
    await expect(page.getByRole('main')).toBeHidden();
    await fillIn(page, 'Sample Leaver');
    await page.getByRole('button', { name: 'What services do you offer?' }).click();
    await expect(log(page)).toContainText(/payroll/i);
    await page.goto('about:blank');
    expect((await site.mailbox.waitFor(firm.email, /Sample Leaver/)).text).toContain('User: What services');
  });
});
