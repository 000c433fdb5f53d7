// `npm run release` tries the package as installed, and records what later releases must stay compatible with in
// tests/releases/<version>. `npm run release -- record` or `-- try-package` does one of the two.
import { findBrowser } from './browser.mjs';
import { buildClient, buildServer, install } from './prepare.mjs';
import { bin, fail, run } from './steps.mjs';

const STEPS = ['try-package', 'record'];
const chosen = process.argv.length > 2 ? process.argv.slice(2) : STEPS;
if (chosen.some((step) => !STEPS.includes(step))) fail(`Choose from ${STEPS.join(' and ')}.`);

install();
buildServer();
buildClient();
const env = { CHROME_PATH: await findBrowser() };
const isDone =
  run('npm', ['run', '-s', 'generate'], { quiet: true }) &&
  chosen.every((step) => run(bin('tsx'), ['--tsconfig', 'server/tsconfig.json', `tests/releases/${step}.ts`], { env }));
process.exitCode = isDone ? 0 : 1;
