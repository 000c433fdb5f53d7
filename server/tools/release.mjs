// `npm run release` records what later releases must stay compatible with, in tests/releases/<version>.
import { findBrowser } from './browser.mjs';
import { buildClient, buildServer, install } from './prepare.mjs';
import { bin, run } from './steps.mjs';

install();
buildServer();
buildClient();
const env = { CHROME_PATH: await findBrowser() };
const recorded =
  run('npm', ['run', '-s', 'generate'], { quiet: true }) &&
  run(bin('tsx'), ['--tsconfig', 'server/tsconfig.json', 'tests/releases/record.ts'], { env });
process.exitCode = recorded ? 0 : 1;
