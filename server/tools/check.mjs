// `npm run check` runs every check. `npm run check -- lint types` runs those named.
import { fingerprint, install } from './prepare.mjs';
import { bin, fail, run, say } from './steps.mjs';

const GENERATED = ['schema.graphql', 'client/src/gql'];
const RUNTIMES = [
  'server/common/tsconfig.json',
  'server/tsconfig.json',
  'client/tsconfig.json',
  'client/tsconfig.worker.json',
  'client/tsconfig.build.json',
];

/** @type {(name: string, ...args: string[]) => boolean} */
const tool = (name, ...args) => run(bin(name), args, { quiet: true });

// TypeScript 7 checks in a tenth of the time. The import checker and the editors still need 6, which is therefore kept.
/** @type {(project: string) => boolean} */
const typeCheck = (project) =>
  run(process.execPath, ['node_modules/typescript-7/bin/tsc', '-p', project], { quiet: true });

/** @type {Record<string, () => boolean>} */
const checks = {
  format: () => tool('oxfmt', '--check', '.'),
  lint: () => tool('oxlint', '--deny-warnings'),
  drift() {
    const before = fingerprint(GENERATED);
    if (!run('npm', ['run', '-s', 'generate'], { quiet: true })) return false;
    if (fingerprint(GENERATED) === before) return true;
    say(`${GENERATED.join(' or ')} was out of date, and has been written again. Commit the change.`);
    return false;
  },
  types: () => RUNTIMES.map(typeCheck).every(Boolean),
  imports: () => tool('depcruise', 'client/src', 'server/common', 'server/src'),
  unused: () => tool('knip', '--no-progress'),
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(checks);
install();
const failed = chosen.filter((name) => {
  const check = checks[name] ?? fail(`There is no check "${name}". Choose from ${Object.keys(checks).join(', ')}.`);
  say(`Checking ${name}...`);
  return !check();
});
if (failed.length > 0) fail(`Failed: ${failed.join(', ')}.`);
