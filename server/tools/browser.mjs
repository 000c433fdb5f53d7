import { existsSync } from 'node:fs';
import { bin, fail, installDebianPackages, onPath, run, say } from './steps.mjs';

const CHROMIUM_PACKAGES = ['chromium', 'fonts-liberation'];
const HEADLESS_SHELL = 'chromium-headless-shell';

const COMMANDS = ['chromium', 'google-chrome-stable', 'google-chrome', 'chromium-browser', 'chrome'];
const ON_MACOS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
];

/** @returns {string | undefined} */
const installedBrowser = () => onPath(...COMMANDS) ?? ON_MACOS.find((path) => existsSync(path));

/** @returns {Promise<string | undefined>} */
async function downloadedBrowser() {
  // CI asks while the packages are still being installed.
  const path = await import('@playwright/test').then(({ chromium }) => chromium.executablePath()).catch(() => '');
  return existsSync(path) ? path : undefined;
}

function download() {
  say("Downloading Playwright's Chromium...");
  return run(bin('playwright'), ['install', '--no-shell', 'chromium'], { quiet: true });
}

/**
 * The path of a Chrome or Chromium: one that is here, or else one that can be installed.
 * @returns {Promise<string>}
 */
export async function findBrowser() {
  const chosen = process.env.CHROME_PATH;
  if (chosen) return existsSync(chosen) ? chosen : fail(`CHROME_PATH names no file: ${chosen}`);
  const found =
    installedBrowser() ??
    (await downloadedBrowser()) ??
    (installDebianPackages(...CHROMIUM_PACKAGES) ? installedBrowser() : download() && (await downloadedBrowser()));
  return found || fail('The browser tests need Chrome or Chromium. Install either, or set CHROME_PATH to one.');
}

/**
 * Chromium's engine without the browser around it, which spends about a sixth less processor time on a test.
 * @returns {string | undefined} Nothing where it cannot be had, or if CHROME_PATH has chosen the browser.
 */
export function findHeadlessShell() {
  if (process.env.CHROME_PATH) return undefined;
  if (!onPath(HEADLESS_SHELL)) installDebianPackages(HEADLESS_SHELL);
  // Debian's command is a script that starts the program as its child, which would outlive a kill.
  return [`/usr/lib/chromium/${HEADLESS_SHELL}`].find((path) => existsSync(path)) ?? onPath(HEADLESS_SHELL);
}
