import { createHash } from 'node:crypto';
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { bin, fail, root, run, say } from './steps.mjs';

/**
 * A hash of the names and contents of these files and folders.
 * @param {string[]} paths
 * @returns {string}
 */
export function fingerprint(paths) {
  const hash = createHash('sha256');
  /** @param {string} path */
  const add = (path) => {
    const full = join(root, path);
    if (!statSync(full).isDirectory()) return void hash.update(`${path}\0`).update(readFileSync(full));
    for (const name of readdirSync(full).toSorted()) if (name !== 'node_modules') add(`${path}/${name}`);
  };
  paths.forEach(add);
  return hash.digest('hex');
}

/**
 * Does a step unless its inputs are as they were when it last succeeded.
 * @param {{ doing: string, inputs: string[], stamp: string, output: string | string[] }} step
 * @param {() => boolean} work
 */
function whenChanged({ doing, inputs, stamp, output }, work) {
  const stampPath = join(root, stamp);
  const current = fingerprint(inputs);
  const isThere = [output].flat().every((path) => existsSync(join(root, path)));
  if (isThere && existsSync(stampPath) && readFileSync(stampPath, 'utf8') === current) return;
  say(`${doing}...`);
  rmSync(stampPath, { force: true });
  if (!work()) fail(`${doing} failed. The cause is above.`);
  mkdirSync(dirname(stampPath), { recursive: true });
  writeFileSync(stampPath, current);
}

/** npm records what it has installed, whoever ran it. */
function isInstalled() {
  /** @type {(path: string) => Record<string, { version: string, optional?: boolean }>} */
  const packagesIn = (path) => JSON.parse(readFileSync(join(root, path), 'utf8')).packages;
  if (!existsSync(join(root, 'node_modules/.package-lock.json'))) return false;
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional }]) =>
      path === '' || optional || (installed[path]?.version === version && existsSync(join(root, path))),
  );
}

export function install() {
  const [major = 0, minor = 0] = process.versions.node.split('.').map(Number);
  if (!(major === 20 ? minor >= 19 : major === 22 ? minor >= 12 : major > 22)) {
    fail(`Quarter Section needs Node 20.19, or 22.12 or later. This is ${process.versions.node}.`);
  }
  if (isInstalled()) return;
  say('Installing packages (about a minute, the first time)...');
  // `ci` starts by deleting what is there, so it serves only the first time.
  const verb = existsSync(join(root, 'node_modules/.package-lock.json')) ? ['install', '--no-save'] : ['ci'];
  const args = [...verb, '--include=dev', '--ignore-scripts', '--no-audit', '--loglevel=error'];
  if (!run('npm', args, { quiet: true })) fail('Installing packages failed. The cause is above.');
}

const SHARED = ['package.json', 'package-lock.json', 'server/common'];

/** What a first start loads, which goes beside the server because a package has no source. */
const TEXTS = ['client/src/features/blog', 'client/src/features/legal'];

const BUNDLER = 'server/tools/bundle-server.mjs';

/** The program that reads documents, in a process of its own. */
const READER = 'server/src/modules/documents/reading/child/reader.ts';

/** Each NAME.thread.ts runs on a thread of its own, and is built as NAME.thread.js. */
const threads = () =>
  readdirSync(join(root, 'server/src'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.thread.ts'))
    .map((path) => `${basename(path, '.ts')}=server/src/${path}`);

export function buildServer() {
  const step = { doing: 'Building the server', stamp: 'dist/server.stamp', output: 'dist/server/cli.js' };
  whenChanged(
    {
      ...step,
      inputs: [...SHARED, ...TEXTS, 'server/src', 'server/tsconfig.json', 'server/tools/prepare.mjs', BUNDLER],
    },
    () => {
      rmSync(join(root, 'dist/server'), { recursive: true, force: true });
      for (const folder of TEXTS) {
        const copy = join(root, 'dist/server/texts', basename(folder));
        cpSync(join(root, folder), copy, { recursive: true, filter: (path) => !/\.(?:tsx?|css)$/.test(path) });
      }
      const entries = ['cli=server/src/cli.ts', `reader=${READER}`, ...threads()];
      return run(process.execPath, [BUNDLER, ...entries], { quiet: true });
    },
  );
}

export function buildClient() {
  const step = {
    doing: 'Building the website and portal',
    stamp: 'dist/client.stamp',
    output: ['dist/client/portal.html', 'dist/pages/shell.json'],
  };
  whenChanged({ ...step, inputs: [...SHARED, 'client'] }, () =>
    run(bin('vite'), ['build', '-c', 'client/vite.config.ts'], { quiet: true, env: { NODE_ENV: 'production' } }),
  );
}
