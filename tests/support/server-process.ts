import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { fileURLToPath } from 'node:url';
import { V8_FLAGS } from '../../server/tools/v8-flags.mjs';
import { waitFor } from './wait';

type Settings = Record<string, string | undefined>;

const cli = fileURLToPath(new URL('../../dist/server/cli.js', import.meta.url));

/** Away from the checkout and from this shell's settings, so that a developer's own cannot reach a test. */
const isolated = (settings: Settings) => ({ cwd: tmpdir(), env: { PATH: process.env.PATH, ...settings } });

/** Runs the built command to its end. */
export function runCli(args: string[], settings: Settings = {}, { cwd = tmpdir(), typed = '' } = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((resolve) => {
    execFile(
      process.execPath,
      [...V8_FLAGS, cli, ...args],
      { ...isolated(settings), cwd, timeout: 80_000 },
      (error, stdout, stderr) => resolve({ code: error ? Number(error.code ?? -1) : 0, stdout, stderr }),
    ).stdin?.end(typed);
  });
}

/** The production build, in a process of its own. A benchmark gives it no flags. */
export async function startServerProcess(settings: Settings, command = cli, flags = V8_FLAGS, patienceMs = 80_000) {
  const child = spawn(process.execPath, [...flags, command, 'start'], isolated(settings));
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (text) => (output.stdout += text));
  child.stderr.on('data', (text) => (output.stderr += text));
  const ended = once(child, 'close');
  const stop = async (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return (await ended)[0] as number | null;
  };
  const address = () => {
    if (child.exitCode !== null) throw new Error(`The server did not start:\n${output.stderr}`);
    return /is running at (\S+)/.exec(output.stdout)?.[1];
  };
  const url = await waitFor('the server to start', address, patienceMs).catch(async (error) => {
    await stop('SIGKILL');
    throw error;
  });
  return { url, pid: child.pid!, output, stop };
}

export type ServerProcess = Awaited<ReturnType<typeof startServerProcess>>;
