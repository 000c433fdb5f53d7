import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import AxeBuilder from '@axe-core/playwright';
import { test as base, type BrowserContext, type BrowserContextOptions, expect, type Page } from '@playwright/test';
import type { Result, RunOptions } from 'axe-core';
import { ApiClient } from './api-client';
import { type Site, startSite } from './site';

export { expect, type Site, startSite };

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

/** Installing the service worker fetches the whole app, so a test's page has one only with this. */
export const WITH_WORKER = { tag: '@worker' };

/** The same in the whole browser. The headless shell, which the rest use, has no Background Sync, notifications or installing. */
export const IN_CHROME = { tag: [WITH_WORKER.tag, '@chrome'] };

/** Gives the browser a new session of this person's, without the sign-in form. */
export async function signInAs(context: BrowserContext, { url, email, password }: ApiClient) {
  const { cookie = '' } = await new ApiClient(url).signIn(email, password);
  const [name = '', value = ''] = cookie.split('=');
  await context.addCookies([{ name, value, url, httpOnly: true, sameSite: 'Strict' }]);
}

/** Resolves once the service worker has its copy of the app and controls the page. */
export async function readyForOffline(page: Page) {
  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    timeout: 60_000,
  });
}

/** A prerendered page starts its scripts after it has loaded, so `goto` and `reload` wait for them unless given options. */
function waitForScripts(page: Page) {
  const started = () => !document.querySelector('html:not([data-started]) #root[data-path]');
  const scripted = () => matchMedia('(scripting: enabled)').matches;
  const [goto, reload] = [page.goto.bind(page), page.reload.bind(page)];
  async function settle<T>(response: T, options?: object) {
    if (!options && (await page.evaluate(scripted).catch(() => false))) await page.waitForFunction(started);
    return response;
  }
  page.goto = async (url, options) => settle(await goto(url, options), options);
  page.reload = async (options) => settle(await reload(options), options);
}

const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

async function violationsIn(page: Page): Promise<Result[]> {
  // Working out the details of every check that passes would take most of its time.
  const options: RunOptions = { resultTypes: ['violations'] };
  if (page.frames().length > 1) {
    // No timer runs in a frame whose sandbox forbids scripts, so axe would wait there for ever.
    const axe = new AxeBuilder({ page, axeSource: AXE }).exclude('iframe[sandbox]:not([sandbox~="allow-scripts"])');
    return (await axe.options(options).analyze()).violations;
  }
  // The builder would load axe afresh, twice, for every check.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(`${AXE};0`);
  return page.evaluate(async (given) => (await window.axe.run(document, given)).violations, options);
}

export async function expectAccessible(page: Page) {
  // Text that is still fading in would be measured at its passing contrast.
  await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect?.getTiming().iterations !== Infinity) animation.finish();
    }
  });
  expect((await violationsIn(page)).map(({ id, nodes }) => [id, nodes.map((node) => node.html)])).toEqual([]);
}

// The browser reports each request that fails, which is what offline tests are for. It also reports Playwright's own
// script, which cannot run in the sandbox of a mail's preview.
const EXPECTED = /^Failed to load|^Blocked script execution in 'about:srcdoc'/;

const isFrozen = (page: Page) => Promise.race([page.evaluate('false').catch(() => false), sleep(5000, true)]);

interface Fixtures {
  /**
   * Once in some hundreds of tests, a page of Chromium's stops answering for good, and no cause in the app has been found.
   * Such a test gets one more try. Any other failure stands.
   */
  onlyAfterFreeze: void;
  /** Opens another person's browser, which is closed after the test. */
  newDevice: (options?: BrowserContextOptions) => Promise<BrowserContext>;
  /** Fails the test on any console error or uncaught exception in the context. */
  watch: (context: BrowserContext) => void;
}

export const test = base.extend<Fixtures, { site: Site }>({
  site: [
    async ({}, use) => {
      const site = await startSite();
      await use(site);
      await site.stop();
    },
    { scope: 'worker', timeout: 120_000 },
  ],
  onlyAfterFreeze: [
    async ({ context }, use, info) => {
      const mark = join(info.project.outputDir, `froze-${info.testId}`);
      if (info.retry > 0 && !existsSync(mark)) throw new Error('It failed as shown above, and is not tried again.');
      await use();
      if (info.status === info.expectedStatus) return;
      if ((await Promise.all(context.pages().map(isFrozen))).includes(true)) writeFileSync(mark, '');
    },
    { auto: true },
  ],
  serviceWorkers: ({}, use, { tags }) => use(tags.includes(WITH_WORKER.tag) ? 'allow' : 'block'),
  baseURL: ({ site }, use) => use(site.url),
  extraHTTPHeaders: ({}, use) => use({ 'x-forwarded-for': new ApiClient('').address }),
  watch: async ({}, use) => {
    const errors: string[] = [];
    await use((context) => {
      context.on('page', waitForScripts);
      context.on('weberror', (thrown) => errors.push(String(thrown.error().stack)));
      context.on('console', (message) => {
        if (message.type() === 'error' && !EXPECTED.test(message.text())) errors.push(message.text());
      });
    });
    expect(errors).toEqual([]);
  },
  context: async ({ context, watch }, use) => {
    watch(context);
    await use(context);
  },
  newDevice: async ({ browser, watch }, use) => {
    const opened: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      watch(context);
      opened.push(context);
      return context;
    });
    await Promise.all(opened.map((context) => context.close()));
  },
});
