// `npm test` runs every suite that needs only Node. `npm test -- api uploads` runs one, and passes the rest to its runner.
import { availableParallelism } from 'node:os';
import { findBrowser, findHeadlessShell } from './browser.mjs';
import { findOtherBrowsers } from './other-browsers.mjs';
import { NO_POSTGRES } from './postgres.mjs';
import { buildClient, buildServer, install } from './prepare.mjs';
import { bin, fail, run, say } from './steps.mjs';
import { openTestDatabase } from './test-database.mjs';
import { V8_FLAGS } from './v8-flags.mjs';

const EVERYDAY = ['unit', 'components', 'api', 'embedded', 'e2e'];

/** @type {Record<string, string[]>} What each name on the command line runs. */
const CHOICES = {
  ...Object.fromEntries([...EVERYDAY, 'deployment', 'browsers'].map((suite) => [suite, [suite]])),
  postgres: ['api', 'deployment'],
};

const [chosen, ...rest] = process.argv.slice(2);
const suites = new Set(chosen ? CHOICES[chosen] : EVERYDAY);
if (suites.size === 0) fail(`There is no suite "${chosen}". Choose from ${Object.keys(CHOICES).join(', ')}.`);

/** @type {(...names: string[]) => boolean} */
const includes = (...names) => names.some((name) => suites.has(name));

install();
if (includes('components', 'api', 'embedded', 'e2e', 'deployment', 'browsers')) buildServer();
if (includes('e2e', 'deployment', 'browsers')) buildClient();

const wantsPostgres = includes('components', 'api', 'e2e', 'deployment', 'browsers');
const database = wantsPostgres ? await openTestDatabase() : undefined;
if (wantsPostgres && !database) {
  if (includes('deployment')) fail(NO_POSTGRES);
  say('PostgreSQL is not here and cannot be installed, so every test uses the embedded database, which hides races.');
  suites.delete('embedded');
}

const failed = [];
const projects = [...suites].filter((suite) => suite !== 'e2e');
if (projects.length > 0) {
  const args = ['run', '-c', 'tests/vitest.config.ts', ...projects.map((name) => `--project=${name}`), ...rest];
  // Vitest would leave a core free, which on two is half the machine. One more fills the time that tests spend waiting.
  // Said here, because a number in the config could not be changed from the command line.
  if (!rest.some((arg) => arg.startsWith('--maxWorkers')))
    args.push(`--maxWorkers=${Math.min(4, availableParallelism() + 1)}`);
  // The config imports the site's Markdown plugin, whose own imports have no extensions.
  const env = {
    ...database?.env,
    ...(includes('browsers') && findOtherBrowsers()),
    VITE_CONFIG_NATIVE_IGNORE_WARNING: 'true',
  };
  if (!run(process.execPath, [...V8_FLAGS, bin('vitest'), ...args], { env })) failed.push(projects.join(' or '));
}
if (includes('e2e')) {
  const env = { ...database?.env, CHROME_PATH: await findBrowser(), HEADLESS_SHELL_PATH: findHeadlessShell() ?? '' };
  if (
    !run(process.execPath, [...V8_FLAGS, bin('playwright'), 'test', '-c', 'tests/playwright.config.ts', ...rest], {
      env,
    })
  )
    failed.push('e2e');
}
await database?.remove();
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);
