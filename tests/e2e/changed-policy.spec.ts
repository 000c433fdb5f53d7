import { expect, readyForOffline, startSite, test, WITH_WORKER } from '../support/e2e';
import { startServerProcess } from '../support/server-process';

/** A reserved name that no host has. The browser's requests for it are answered by the test. */
const BOOKING = 'https://booking.invalid/sample/15min';

test('a scheduler that is set up later works for a returning visitor', WITH_WORKER, async ({ page, context }) => {
  await context.route(BOOKING, (route) => route.fulfill({ contentType: 'text/html', body: '<button>Pick a time' }));
  await context.addInitScript(() => window === top && localStorage.setItem('cookie-consent', 'accepted'));
  const site = await startSite();
  const tagOfPage = async () => (await fetch(`${site.url}/contact`, { method: 'HEAD' })).headers.get('etag');
  let restarted;
  try {
    await page.goto(`${site.url}/pricing`);
    await readyForOffline(page);
    const earlierTag = await tagOfPage();
    await site.server.stop();
    restarted = await startServerProcess({ ...site.env, PORT: new URL(site.url).port, SCHEDULER_URL: BOOKING });

    const reloaded = page
      .waitForResponse(
        (reply) =>
          reply.fromServiceWorker() &&
          /booking/.test(reply.headers()['content-security-policy'] ?? '') &&
          reply.url().endsWith('/pricing'),
        { timeout: 10_000 },
      )
      .catch(() => null);
    await page.goto(`${site.url}/pricing`, { waitUntil: 'commit' });
    await reloaded;
    await page.getByRole('banner').getByRole('link', { name: 'Contact' }).click();
    await expect(page.frameLocator('iframe').getByRole('button', { name: 'Pick a time' })).toBeVisible();
    expect(await tagOfPage()).not.toBe(earlierTag);

    await context.setOffline(true);
    const portal = await page.goto(`${site.url}/client-portal`);
    expect(portal!.headers()['content-security-policy']).toContain("frame-src 'self';");
  } finally {
    await restarted?.stop();
    await site.stop();
  }
});
