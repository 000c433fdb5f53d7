// A throwaway PostgreSQL server on loopback, for the tests and benchmarks.
import { spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { chownSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { freePorts } from './free-ports.mjs';
import { fail, installDebianPackages, installFromCondaForge, root } from './steps.mjs';

const DEBIAN = '/usr/lib/postgresql';
const UNPACKED = join(root, 'node_modules/.cache/postgresql');
const THROWAWAY =
  '-c fsync=off -c synchronous_commit=off -c full_page_writes=off -c max_connections=200 -c jit=off -c autovacuum=off -c wal_level=minimal -c max_wal_senders=0';
// PostgreSQL refuses to run as root. 65534 is the user "nobody".
const user = process.getuid?.() === 0 ? { uid: 65_534, gid: 65_534 } : undefined;

export const NO_POSTGRES =
  'This needs PostgreSQL. Install it with initdb on PATH, or set TEST_DATABASE_URL to a server.';

/** @type {(folder: string) => string[]} */
const newestFirst = (folder) =>
  (existsSync(folder) ? readdirSync(folder) : []).toSorted((a, b) => +b - +a).map((name) => join(folder, name, 'bin'));

/** @returns {string | undefined} The folder of the server's programs. A client-only install has no `initdb`. */
function installed() {
  const folders = [...(process.env.PATH ?? '').split(delimiter), ...newestFirst(DEBIAN), join(UNPACKED, 'bin')];
  // Tried, because "nobody" may be shut out of the folder.
  const works = (/** @type {string} */ program) =>
    existsSync(program) && spawnSync(program, ['--version'], user).status === 0;
  return folders.find((folder) => ['initdb', 'pg_ctl'].every((name) => works(join(folder, name))));
}

/** @returns {string | undefined} The same, after installing them if that is needed and possible. */
export function findPostgres() {
  const install = () => installDebianPackages('postgresql') || installFromCondaForge('postgresql', UNPACKED);
  return installed() ?? (install() ? installed() : undefined);
}

/**
 * Starts an empty server, installing PostgreSQL first if need be. It also stops when this process ends.
 * @param {{ durable?: boolean }} [options] Tests do without flushing to disk. A benchmark must not.
 * @returns {Promise<{ url: string, stop: () => void }>}
 */
export async function startPostgres({ durable = true } = {}) {
  const programs = findPostgres() ?? fail(NO_POSTGRES);
  const folder = mkdtempSync(join(tmpdir(), 'qs-postgres-'));
  const [data, log, passwordFile] = [join(folder, 'data'), join(folder, 'log'), join(folder, 'password')];
  const password = randomBytes(16).toString('hex');
  writeFileSync(passwordFile, password, { mode: 0o644 });
  if (user) chownSync(folder, user.uid, user.gid);
  /** @type {(name: string, ...args: string[]) => import('node:child_process').SpawnSyncReturns<string>} */
  const call = (name, ...args) =>
    spawnSync(join(programs, name), ['-D', data, ...args], { ...user, cwd: folder, encoding: 'utf8' });

  const stop = () => {
    if (!existsSync(folder)) return;
    call('pg_ctl', 'stop', '--mode=immediate');
    rmSync(folder, { recursive: true, force: true });
  };
  process.once('exit', stop);
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

  const [port] = await freePorts(1);
  const settings = `-h 127.0.0.1 -p ${port} -c unix_socket_directories= ${durable ? '' : THROWAWAY}`;
  const access = ['--username=postgres', '--auth=scram-sha-256', `--pwfile=${passwordFile}`];
  const made = call('initdb', ...access, '--encoding=UTF8', '--locale=C', '--no-sync');
  const started = made.status === 0 ? call('pg_ctl', 'start', '--wait', '--log', log, '-o', settings) : made;
  if (started.status !== 0) {
    const logged = existsSync(log) ? readFileSync(log, 'utf8') : '';
    fail(`PostgreSQL did not start.\n${started.error?.message ?? started.stderr}${logged}`);
  }
  return { url: `postgresql://postgres:${password}@127.0.0.1:${port}/postgres`, stop };
}
