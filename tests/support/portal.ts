import type { BrowserContext, Page } from '@playwright/test';
import { ApiClient } from './api-client';
import { test as base, expect, signInAs } from './e2e';
import { type FlakyLink, startFlakyLink } from './flaky-link';
import { pdfBytes, sha256 } from './sample-files';

export const FILES_TAB = '/client-portal?tab=files';

export const pdf = (name: string, size?: number) => ({ name, mimeType: 'application/pdf', buffer: pdfBytes(size) });

type Picked = ReturnType<typeof pdf>;

export async function upload(page: Page, ...files: Picked[]) {
  await page.getByLabel('Files to upload').setInputFiles(files);
  await expect(page.getByRole('list', { name: 'Chosen files' }).getByRole('listitem')).toHaveCount(files.length);
  await page.getByRole('button', { name: 'Upload Files Securely' }).click();
}

export const queueRow = (page: Page, name: string) =>
  page.getByRole('list', { name: 'Files from this device' }).getByRole('listitem').filter({ hasText: name });

export async function signInByForm(page: Page, { email, password }: Pick<ApiClient, 'email' | 'password'>) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Sign In', exact: true }).click();
}

/** Posts files as another app's Share menu does, and waits for the page that the worker then opens. */
export async function shareToApp(page: Page, ...files: Picked[]) {
  const { share_target: target } = await (await page.request.get('/manifest.webmanifest')).json();
  const field = `<input type="file" multiple name="${target.params.files[0].name}">`;
  const form = `<form id="share" action="${target.action}" method="${target.method}" enctype="${target.enctype}">${field}</form>`;
  await page.evaluate((html) => document.body.insertAdjacentHTML('beforeend', html), form);
  await page.locator('#share input').setInputFiles(files);
  const submit = (element: HTMLFormElement) => element.submit();
  await Promise.all([page.waitForEvent('load'), page.locator('#share').evaluate(submit)]);
}

/** The same session as the browser's, for asking the server about it. */
export async function twinOf(context: BrowserContext, url: string) {
  const [cookie] = await context.cookies();
  return Object.assign(new ApiClient(url), { cookie: `${cookie.name}=${cookie.value}` });
}

export const isLive = async (twin: ApiClient) =>
  Boolean((await twin.query('mutation { sessionRefresh { accessToken } }')).sessionRefresh.accessToken);

/** Waits until the server holds exactly these files for the client, once each, with the same hashes. */
export async function expectArrived(client: ApiClient, ...files: Picked[]) {
  const held = async () =>
    (await client.query('{ files { nodes { name sha256 } } }')).files.nodes
      .map((file) => `${file.name} ${file.sha256}`)
      .sort();
  await expect
    .poll(held, { timeout: 60_000 })
    .toEqual(files.map(({ name, buffer }) => `${name} ${sha256(buffer)}`).sort());
}

/** Runs one request on a store of the device's own databases, and returns its result. */
export function onDevice(page: Page, store: string, method: string, ...args: unknown[]): Promise<any> {
  return page.evaluate(
    async ([path, name, values]) => {
      const settled = (request) =>
        new Promise<any>((resolve, reject) =>
          Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
        );
      const [database, storeName] = path.split('/');
      const db = await settled(indexedDB.open(database));
      return settled(
        db
          .transaction(storeName, 'readwrite')
          .objectStore(storeName)
          [name](...values),
      ).finally(() => db.close());
    },
    [store, method, args] as const,
  );
}

/** Makes this browser like Safari and Firefox, which cannot send with the app closed. */
export const withoutBackgroundSync = (page: Page) =>
  page.context().addInitScript(() => delete (globalThis.ServiceWorkerRegistration?.prototype as any)?.sync);

export const test = base.extend<{ client: ApiClient; link: FlakyLink }>({
  /** A new client, signed in both over the API and in the browser. */
  client: async ({ site, context }, use) => {
    const client = await site.newClient();
    await signInAs(context, client);
    await use(client);
  },
  link: async ({ site }, use) => {
    const link = await startFlakyLink(site.url);
    await use(link);
    await link.stop();
  },
});
