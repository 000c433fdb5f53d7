import type { Page } from '@playwright/test';
import { expect, expectAccessible, startSite, test } from '../support/e2e';

/** A reserved name that no host has. The browser's requests for it are answered by the test. */
const BOOKING = 'https://booking.invalid/sample/15min';

const banner = (page: Page) => page.getByRole('region', { name: 'Cookie consent' });

test('the scheduler loads only on /contact, after a click or consent', async ({ page, context }) => {
  let requests = 0;
  await context.route(BOOKING, (route) => {
    requests += 1;
    const body = '<html lang="en"><title>Stand-in</title><button>Pick a time</button>';
    return route.fulfill({ contentType: 'text/html', body });
  });
  const site = await startSite({ SCHEDULER_URL: BOOKING });
  try {
    const calendar = page.frameLocator('iframe').getByRole('button', { name: 'Pick a time' });
    const show = page.getByRole('button', { name: 'Show the Calendar' });
    await page.goto(`${site.url}/contact`);
    await banner(page).getByRole('button', { name: 'Decline', exact: true }).click();
    await expect(page.getByRole('link', { name: 'Open the booking page' })).toHaveAttribute('href', BOOKING);
    await context.setOffline(true);
    await expect(page.getByText('The booking calendar needs a connection')).toBeVisible();
    await context.setOffline(false);
    await expect(show).toBeVisible();
    expect(requests).toBe(0);

    await show.click();
    await expect(calendar).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Cookie Policy' }).press('Enter');
    await page.getByRole('button', { name: 'Accept All' }).click();
    await expect(page.locator('iframe')).toHaveCount(0);
    expect(requests).toBe(1);

    await page.getByRole('banner').getByRole('link', { name: 'Contact' }).click();
    await expect(calendar).toBeVisible();
  } finally {
    await site.stop();
  }
});
