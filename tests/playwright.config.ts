import { defineConfig } from '@playwright/test';
import { CHROME_FLAGS, TEST_FLAG } from './support/chrome-flags';

export default defineConfig({
  testDir: 'e2e',
  outputDir: '../test-results',
  workers: 2,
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
