// Finds or installs Firefox and WebKit, each with its WebDriver server. Playwright drives only its own builds of them.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fail, installDebianPackages, installFromCondaForge, onPath, root } from './steps.mjs';

const UNPACKED = join(root, 'node_modules/.cache/geckodriver');

/** @type {(look: () => string | undefined, install: () => boolean, need: string) => string} */
const find = (look, install, need) => (look() ?? (install() && look())) || fail(`This suite needs ${need}.`);

/** @type {(name: string, commands: string[], ...packages: string[]) => string} */
const fromDebian = (name, commands, ...packages) =>
  find(
    () => onPath(...commands),
    () => installDebianPackages(...packages),
    `${name}, with ${commands[0]} on PATH`,
  );

/** @returns {Record<string, string>} Their paths, as the suite's settings. */
export function findOtherBrowsers() {
  return {
    FIREFOX_PATH: fromDebian('Firefox', ['firefox', 'firefox-esr'], 'firefox-esr', 'fonts-liberation'),
    // Debian has no package of it.
    GECKODRIVER_PATH: find(
      () => onPath('geckodriver') ?? [join(UNPACKED, 'bin/geckodriver')].find((path) => existsSync(path)),
      () => installFromCondaForge('geckodriver', UNPACKED),
      'geckodriver on PATH, or micromamba, which then fetches it',
    ),
    WEBKITDRIVER_PATH: fromDebian('WebKitGTK', ['WebKitWebDriver'], 'webkit2gtk-driver'),
    // WebKitGTK has no headless mode.
    XVFB_PATH: fromDebian('a virtual screen', ['Xvfb'], 'xvfb'),
  };
}
