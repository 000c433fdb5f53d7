import { fork } from 'node:child_process';
import { constants, setPriority } from 'node:os';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SECOND_MS } from '#common/limits';
import { type Answers, type ReaderLimits, readerLimits, type Reply, type Request, type Task } from './protocol';

/** The reader crashed, or was stopped at a limit. */
export class ReaderStoppedError extends Error {}

interface Options {
  signal?: AbortSignal;
  limits?: Partial<ReaderLimits>;
  /** Someone is waiting for the answer, so it does not give way to other work. */
  urgent?: boolean;
}

// The build puts the reader beside the server's bundle. From source, the last build's is used, which starts far sooner.
const BUILT = import.meta.url.endsWith('.ts') ? '../../../../../dist/server/reader.js' : 'reader.js';
const PROGRAM = fileURLToPath(new URL(BUILT, import.meta.url));

function giveWay(pid: number): void {
  try {
    setPriority(pid, constants.priority.PRIORITY_LOW);
  } catch {
    // It has already ended, or the host forbids it. Neither stops the reading.
  }
}

/**
 * Does one task in a process of its own, since the parsers read strangers' files. The process gets the bytes through a
 * pipe, and none of the server's settings or keys.
 */
export function runReader<Kind extends Task['do']>(
  task: Task & { do: Kind },
  { signal, urgent = false, ...options }: Options = {},
): Promise<{ answer: Answers[Kind]; cpuSeconds: number; peakBytes: number }> {
  const limits = { ...readerLimits, ...options.limits };
  const child = fork(PROGRAM, {
    cwd: dirname(PROGRAM),
    // Windows cannot start Node without SystemRoot. The other keeps glibc from holding freed memory for each thread.
    env: { SystemRoot: process.env.SystemRoot, MALLOC_ARENA_MAX: '1' },
    execArgv: [],
    serialization: 'advanced',
    // A parser's complaints can quote the document.
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    timeout: limits.wallSeconds * SECOND_MS,
    killSignal: 'SIGKILL',
    signal,
  });
  if (!urgent && child.pid) giveWay(child.pid);
  return new Promise((resolve, reject) => {
    child.on('error', reject);
    child.once('close', (code, by) => reject(new ReaderStoppedError(`The reader ended with ${by ?? code}.`)));
    child.once('message', (reply: Reply) => {
      if ('fault' in reply) reject(new ReaderStoppedError(reply.fault));
      else resolve({ ...reply, answer: reply.answer as Answers[Kind] });
      child.kill('SIGKILL');
    });
    // If it cannot be sent, the reader has ended, which `close` reports.
    child.send({ task, limits } satisfies Request, () => undefined);
  });
}

/** For someone who is waiting, and so with less time. Null if the file defeats the reader. */
export async function askReader<Kind extends Task['do']>(task: Task & { do: Kind }): Promise<Answers[Kind] | null> {
  try {
    return (await runReader<Kind>(task, { urgent: true, limits: { wallSeconds: task.do === 'bind' ? 240 : 45 } }))
      .answer;
  } catch (error) {
    if (error instanceof ReaderStoppedError) return null;
    throw error;
  }
}
