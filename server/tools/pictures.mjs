// `npm run pictures` remakes the manual's pictures in docs/images. `npm run pictures -- today phone` remakes those named.
import { findBrowser } from './browser.mjs';
import { buildClient, buildServer, install } from './prepare.mjs';
import { bin, run } from './steps.mjs';

install();
buildServer();
buildClient();
const args = ['--tsconfig', 'server/tsconfig.json', 'tests/pictures/take.ts', ...process.argv.slice(2)];
process.exitCode = run(bin('tsx'), args, { env: { CHROME_PATH: await findBrowser() } }) ? 0 : 1;
