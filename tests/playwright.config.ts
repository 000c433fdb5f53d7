import { defineConfig } from '@playwright/test';
import { CHROME_FLAGS, TEST_FLAG } from './support/chrome-flags';

// `npm test` finds both, and passes their paths.
const { CHROME_PATH, HEADLESS_SHELL_PATH } = process.env;
const launching = (executablePath?: string) => ({
  launchOptions: { executablePath, args: [...CHROME_FLAGS, TEST_FLAG] },
});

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
  projects: [
    // See `IN_CHROME` in support/e2e.ts. Each worker starts a server, and one is enough for so few.
    { name: 'chrome', grep: /@chrome/, workers: 1, use: launching(CHROME_PATH) },
    { name: 'shell', grepInvert: /@chrome/, use: launching(HEADLESS_SHELL_PATH || CHROME_PATH) },
  ],
  use: {
    actionTimeout: 30_000,
    viewport: { width: 1440, height: 900 },
    locale: 'en-CA',
    screenshot: 'only-on-failure',
  },
});
