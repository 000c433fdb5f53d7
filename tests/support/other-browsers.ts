// Firefox and WebKit, over WebDriver. `npm test -- browsers` finds the programs, and passes their paths.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Builder, By, type WebDriver } from 'selenium-webdriver';
import { onTestFinished } from 'vitest';
import { freePorts } from '../../server/tools/free-ports.mjs';
import { waitFor } from './wait';

const { FIREFOX_PATH, GECKODRIVER_PATH = '', WEBKITDRIVER_PATH = '', XVFB_PATH = '' } = process.env;

type Start = (program: string, args: string[], env?: object) => ChildProcess;

/** Each starts its driver, and returns the capabilities to ask of it. */
const ENGINES = {
  async Firefox(start: Start, port: number, downloads: string) {
    start(GECKODRIVER_PATH, [`--port=${port}`, '--websocket-port=0']);
    const prefs = {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
      // Or a PDF that is saved would also open, in a tab of its own.
      'pdfjs.disabled': true,
      // The test needs only 127.0.0.1, and Firefox would look up its maker's services.
      'network.dns.disabled': true,
      'network.connectivity-service.enabled': false,
    };
    const options = { binary: FIREFOX_PATH, args: ['-headless'], prefs };
    return { browserName: 'firefox', 'moz:firefoxOptions': options };
  },
  async WebKit(start: Start, port: number, downloads: string) {
    const screen = start(XVFB_PATH, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x1000x24']);
    const DISPLAY = `:${String(await once(screen.stdout!, 'data')).trim()}`;
    writeFileSync(join(downloads, '../user-dirs.dirs'), `XDG_DOWNLOAD_DIR="${downloads}"\n`);
    const withoutDesktop = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', NO_AT_BRIDGE: '1', GSETTINGS_BACKEND: 'memory' };
    start(WEBKITDRIVER_PATH, [`--port=${port}`], { DISPLAY, ...withoutDesktop });
    return { browserName: 'MiniBrowser' };
  },
};

export const ENGINE_NAMES = Object.keys(ENGINES) as (keyof typeof ENGINES)[];

/** A new browser with a home folder of its own. Both go when the test ends. */
export async function openBrowser(name: keyof typeof ENGINES) {
  const home = mkdtempSync(join(tmpdir(), 'qs-browser-'));
  const downloads = join(home, 'Downloads');
  mkdirSync(downloads);
  const started: ChildProcess[] = [];
  const start: Start = (program, args, more) => {
    const env = { PATH: process.env.PATH, HOME: home, XDG_CONFIG_HOME: home, TMPDIR: home, LANG: 'C.UTF-8', ...more };
    // In a group of its own, which takes the browser's processes with it.
    started.unshift(spawn(program, args, { cwd: downloads, env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] }));
    started[0].stdout!.resume();
    return started[0];
  };
  onTestFinished(() => {
    for (const { pid, exitCode } of started) if (exitCode === null) process.kill(-pid!, 'SIGTERM');
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  });

  const [port] = await freePorts(1);
  const url = `http://127.0.0.1:${port}`;
  const capabilities = await ENGINES[name](start, port, downloads);
  await waitFor(`${name}'s driver`, () => fetch(`${url}/status`).catch(() => null));
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(url)
    .withCapabilities(capabilities)
    .build();
  await driver.manage().window().setRect({ width: 1280, height: 1000 });
  onTestFinished(async ({ task }) => {
    if (task.result?.state !== 'fail') return;
    mkdirSync('test-results', { recursive: true });
    writeFileSync(`test-results/${name}.png`, await driver.takeScreenshot(), 'base64');
  });
  return { driver, home, downloads, ...stepsIn(driver) };
}

/** An XPath test for an element with this text or label. */
export const named = (name: string) => `[normalize-space()="${name}" or @aria-label="${name}"]`;

function stepsIn(driver: WebDriver) {
  const find = (path: string) => waitFor(path, async () => (await driver.findElements(By.xpath(path)))[0], 60_000);
  /** Tries again, since WebDriver does not wait for a control to be enabled, still and uncovered. */
  async function click(path: string) {
    let refusal: unknown;
    const attempt = async () => {
      const control = await find(`(${path})[not(@disabled)]`);
      await driver.executeScript('arguments[0].scrollIntoView({ block: "center", behavior: "instant" })', control);
      await control.click();
      return true;
    };
    await waitFor(path, () => attempt().catch((error) => void (refusal = error))).catch(() => Promise.reject(refusal));
  }
  const field = (label: string) =>
    find(`//input[@aria-label="${label}" or @id=//label[starts-with(normalize-space(), "${label}")]/@for]`);
  return {
    find,
    click,
    press: (name: string) => click(`//*[self::button or self::a]${named(name)}`),
    type: async (label: string, text: string) => (await field(label)).sendKeys(text),
    shows: (text: string, within = '//body') => find(`${within}[contains(., "${text}")]`),
  };
}
