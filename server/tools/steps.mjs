// These tools run before anything is installed, so they import only Node's own modules.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Progress goes to standard error, so that a command's own output can be piped.
 * @param {string} message
 */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  say(message);
  process.exit(1);
}

/**
 * The path of an installed package's command.
 * @param {string} name
 * @returns {string}
 */
export const bin = (name) => join(root, 'node_modules/.bin', name);

/**
 * The first of these commands that is on PATH.
 * @param {string[]} commands
 * @returns {string | undefined}
 */
export const onPath = (...commands) =>
  commands
    .flatMap((command) => (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command)))
    .find((path) => existsSync(path));

/**
 * Runs a command in the project's root, and reports whether it succeeded.
 * @param {string} command
 * @param {string[]} args
 * @param {{ env?: Record<string, string>, quiet?: boolean }} [options] A quiet command's output shows only if it fails.
 * @returns {boolean}
 */
export function run(command, args, { env, quiet = false } = {}) {
  const result = spawnSync(command, args, {
    cwd: root,
    env: { ...process.env, ...env },
    stdio: quiet ? 'pipe' : 'inherit',
    encoding: 'utf8',
    maxBuffer: 64 * 1024 * 1024,
  });
  if (result.error) say(result.error.message);
  else if (quiet && result.status !== 0) say(result.stdout + result.stderr);
  return result.status === 0;
}

let hasPackageLists = false;

/**
 * Installs system packages where that is possible: as root, on Debian or a derivative.
 * @param {string[]} packages
 * @returns {boolean}
 */
export function installDebianPackages(...packages) {
  if (process.getuid?.() !== 0 || !existsSync('/etc/debian_version')) return false;
  say(`Installing ${packages.join(' and ')} with apt...`);
  // Another suite may be installing its own.
  const install = ['install', '-y', '--no-install-recommends', '-o', 'DPkg::Lock::Timeout=600', ...packages];
  const options = { quiet: true, env: { DEBIAN_FRONTEND: 'noninteractive' } };
  hasPackageLists ||= run('apt-get', ['update'], options);
  return hasPackageLists && run('apt-get', install, options);
}

/**
 * Installs a program into a folder, where micromamba is at hand. It needs no privileges.
 * @param {string} name
 * @param {string} folder
 * @returns {boolean}
 */
export function installFromCondaForge(name, folder) {
  if (spawnSync('micromamba', ['--version']).status !== 0) return false;
  say(`Installing conda-forge's ${name}...`);
  return run('micromamba', ['create', '-y', '-p', folder, '-c', 'conda-forge', name], { quiet: true });
}
