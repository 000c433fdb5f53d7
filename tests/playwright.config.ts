import { defineConfig } from '@playwright/test';
import { CHROME_FLAGS, TEST_FLAG } from './support/chrome-flags';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  // A test waits for about a third of its time.
  workers: 3,
  // Only after Chromium has frozen: see `onlyAfterFreeze` in support/e2e.ts.
  retries: 1,
  forbidOnly: true,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  reporter: 'list',
  use: {
    // `npm test` finds the browser, and passes its path.
    launchOptions: {
      executablePath: process.env.CHROME_PATH,
      args: [...CHROME_FLAGS, TEST_FLAG],
    },
    actionTimeout: 30_000,
    viewport: { width: 1440, height: 900 },
    locale: 'en-CA',
    screenshot: 'only-on-failure',
  },
});
