import { expect, IN_CHROME, readyForOffline, signInAs, startSite, test as base } from '../support/e2e';
import { startPushService } from '../support/push-service';
import { sendRequest } from '../support/requests';

const test = base.extend<object, { service: Awaited<ReturnType<typeof startPushService>> }>({
  service: [
    async ({}, use) => {
      const service = await startPushService();
      await use(service);
      await service.stop();
    },
    { scope: 'worker' },
  ],
  site: [
    async ({ service }, use) => {
      const site = await startSite({ PUSH_ORIGINS: service.origin });
      await use(site);
      await site.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
});

/** The browser's own subscription would be with its maker's push service, so this one takes its place. */
function standIn({ endpoint, ...keys }: { endpoint: string }) {
  const seen = Object.assign(window, { subscribed: false, badge: 0 });
  const subscription = {
    endpoint,
    options: {},
    toJSON: () => ({ keys }),
    unsubscribe: () => (seen.subscribed = false),
  };
  Object.assign(PushManager.prototype, {
    async subscribe() {
      seen.subscribed = true;
      return subscription;
    },
    getSubscription: async () => (seen.subscribed ? subscription : null),
  });
  navigator.setAppBadge = async (count = 0) => void (seen.badge = count);
}

test(
  'a device that opts in is notified and badged, until it signs out',
  IN_CHROME,
  async ({ page, context, site, service }) => {
    const client = await site.newClient();
    const device = service.device();
    await context.addInitScript(standIn, device.subscription);
    await context.grantPermissions(['notifications']);
    await signInAs(context, client);
    await page.goto('/client-portal?tab=profile');
    await readyForOffline(page);
    await page.getByRole('button', { name: 'Turn on' }).click();
    await expect(page.getByText('On for this device')).toBeVisible();

    await sendRequest(site.admin, [client.id]);
    const { payload } = await device.waitFor();
    const devtools = await context.newCDPSession(page);
    const registered = new Promise<any>((resolve) => devtools.once('ServiceWorker.workerRegistrationUpdated', resolve));
    await devtools.send('ServiceWorker.enable');
    const [{ registrationId }] = (await registered).registrations;
    await devtools.send('ServiceWorker.deliverPushMessage', {
      origin: site.url,
      registrationId,
      data: JSON.stringify(payload),
    });
    await expect(page.getByRole('tab', { name: 'Requests 1 to answer' })).toBeVisible();
    const state = () =>
      page.evaluate(async () => {
        const shown = await (await navigator.serviceWorker.ready).getNotifications();
        return { subscribed: window.subscribed, badge: window.badge, shown: shown.map(({ body }) => body) };
      });
    await expect.poll(state).toEqual({ subscribed: true, badge: 1, shown: ['We need some documents from you.'] });

    await page.getByRole('button', { name: 'Sign Out' }).click();
    await expect.poll(state).toEqual({ subscribed: false, badge: 0, shown: [] });
  },
);
