import type { Page } from '@playwright/test';
import { firm } from '#common/firm';
import { expect, expectAccessible, test } from '../support/e2e';

const scrollTop = (page: Page) => page.evaluate(() => scrollY);

async function scrollTo(page: Page, top: number) {
  await page.evaluate(async (y) => {
    window.scrollTo(0, y);
    for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  }, top);
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test('the header and its submenu work by keyboard, and focus follows each change of page', async ({ page }) => {
  await page.goto('/pricing');
  const focused = page.locator(':focus');
  const order = ['Skip to content', firm.name, 'Home', 'Our Approach', 'Services', 'Services submenu', 'Pricing'];
  for (const name of [...order, 'Blog', 'Contact', 'Client Portal', 'Get Started']) {
    await press(page, 'Tab');
    await expect(focused).toHaveAccessibleName(name);
  }
  await expect(focused).toHaveAttribute('href', '/contact');

  const toggle = page.getByRole('button', { name: 'Services submenu' });
  const submenu = page.getByRole('banner').getByRole('link', { name: /^(Bookkeeping|Accounting|Tax) / });
  await toggle.press('Enter');
  await expect(submenu).toHaveCount(3);
  await expectAccessible(page);
  await press(page, 'Tab', 'Escape');
  await expect(toggle).toBeFocused();
  await expect(toggle).toHaveAttribute('aria-expanded', 'false');
  await press(page, 'Space', 'Tab', 'Tab', 'Tab', 'Tab');
  await expect(submenu).toHaveCount(0);

  await scrollTo(page, 600);
  await toggle.press('Enter');
  await press(page, 'Shift+Tab', 'Tab');
  expect(await scrollTop(page)).toBe(600);
  await press(page, 'Tab', 'Tab', 'Tab', 'Enter');
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', `${firm.siteUrl}/tax`);
  await expect(page.locator('main')).toBeFocused();
  expect(await scrollTop(page)).toBe(0);

  await page.getByRole('link', { name: 'See the Deadlines' }).press('Enter');
  await expect(page.locator('#calendar')).toBeFocused();
  await expect(page.locator('#calendar h2')).toBeInViewport();
  await page.getByRole('link', { name: 'Skip to content' }).press('Enter');
  await expect(page.locator('main')).toBeFocused();
  await page.getByRole('link', { name: 'Services', exact: true }).hover();
  await expect(submenu).toHaveCount(3);
});

test('Back returns to the same place on the page', async ({ page }) => {
  await page.goto('/');
  const link = page.getByRole('link', { name: 'All Articles' });
  await link.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Field notes');
  await page.goBack();
  await expect(link).toBeInViewport();
  await expect(page.locator('main')).toBeFocused();
});

test('the mobile menu fills the screen, locks the page and closes on a link or Escape', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto('/');
  const open = page.getByRole('button', { name: 'Open menu' });
  const menu = page.getByRole('dialog', { name: 'Menu' });
  await open.press('Enter');
  await expect(menu.locator(':focus')).toHaveCount(1);
  expect(await menu.boundingBox()).toEqual({ x: 0, y: 0, width: 390, height: 844 });
  await expect(page.locator('html')).toHaveCSS('overflow-y', 'hidden');
  await expectAccessible(page);
  await press(page, 'Escape');
  await expect(open).toBeFocused();
  await expect(open).toHaveAttribute('aria-expanded', 'false');

  await press(page, 'Enter');
  await menu.getByRole('link', { name: 'Bookkeeping' }).press('Enter');
  await expect(page).toHaveURL('/bookkeeping');
  await expect(menu).toBeHidden();
  await expect(page.locator('main')).toBeFocused();
  await expect(page.locator('html')).toHaveCSS('overflow-y', 'visible');
});

test('the header changes past 50 px, and scroll-to-top appears past 300 px', async ({ page }) => {
  await page.goto('/services');
  const toTop = page.getByRole('button', { name: 'Scroll to top' });
  for (const top of [50, 51, 300, 301]) {
    await scrollTo(page, top);
    await expect(page.getByRole('banner')).toHaveAttribute('data-scrolled', String(top > 50));
    await expect(toTop).toHaveCount(top > 300 ? 1 : 0);
  }
  await toTop.press('Enter');
  await expect.poll(() => scrollTop(page)).toBe(0);
  await expect(page.locator('main')).toBeFocused();
});

test('the headline types a letter every 80 ms in reserved space, unless motion is reduced', async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.goto('/pricing');
  await page.clock.pauseAt(600_000);
  await page.getByRole('link', { name: 'Home', exact: true }).click();
  const headline = page.getByRole('heading', { name: 'Straight books. A clear view ahead.' });
  const shown = () => headline.innerText().then((text) => text.replace(/\s+/g, ' ').trim());
  await expect.poll(shown).toBe('Straight books.');
  const space = await headline.boundingBox();
  await expect.poll(() => page.clock.runFor(80).then(shown)).toMatch(/^Straight books\. A/);
  await page.clock.runFor(80 * 6);
  await expect.poll(shown).toBe('Straight books. A clear');
  expect(await headline.boundingBox()).toEqual(space);
  await page.clock.runFor(80 * 12);
  await expect.poll(shown).toBe('Straight books. A clear view ahead.');

  await page.clock.resume();
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  expect(await shown()).toBe('Straight books. A clear view ahead.');
  await expect(headline.locator('[data-typing] > :first-child')).toBeEmpty();
});

test('no date in the tax calendar is printed over another', async ({ page }) => {
  await page.goto('/tax');
  const corners = await page
    .locator('#calendar dt')
    .evaluateAll((dates) => dates.map((date) => date.getBoundingClientRect()).map(({ x, y }) => `${x} ${y}`));
  expect(corners.length).toBeGreaterThan(12);
  expect(new Set(corners).size).toBe(corners.length);
});

test('the blog lists in fours, starts again on each category, and keeps its place on Back', async ({ page }) => {
  await page.goto('/blog');
  await expect(page.getByRole('link', { name: /^Read the Article/ })).toHaveAttribute(
    'href',
    '/blog/tax-strategies-2025',
  );
  const list = page.getByRole('region', { name: 'Latest articles' });
  const articles = list.getByRole('article');
  const filters = list.getByRole('group').getByRole('button');
  const more = list.getByRole('button', { name: 'Load More Articles' });
  const categories = 'Retirement Planning,Tax Planning,Technology,Financial Planning,E-commerce,Business Analytics';
  await expect(filters).toHaveText(['All', ...categories.split(',')]);
  const total = await list.locator('article').count();
  for (let count = 4; count < total; count += 4) {
    await expect(articles).toHaveCount(count);
    await more.press('Enter');
    await expect(articles.nth(count).getByRole('link')).toBeFocused();
  }
  await expect(articles).toHaveCount(total);
  await expect(more).toBeHidden();

  await filters.getByText('Tax Planning').click();
  await expect(articles.getByRole('link', { name: /2025 Tax Strategies/ })).toBeVisible();
  await filters.getByText('Retirement Planning').click();
  await expect(articles.filter({ hasNotText: 'Retirement Planning' })).toHaveCount(0);
  await articles.getByRole('link', { name: /RRIF Reset/ }).click();
  await expect(page.locator('article > header')).toContainText(/Back to Blog.*Retirement Planning.*\d min read/);
  await expect(page.getByRole('link', { name: 'Book a RRIF review' })).toHaveAttribute('href', '/contact#book');
  await page.goBack();
  await page.reload();
  await expect(list.getByRole('button', { pressed: true })).toHaveText('Retirement Planning');
  await filters.first().click();
  await expect(articles).toHaveCount(4);
});
