// The program that `runReader` starts. It answers one request, and is then ended.
import { Worker } from 'node:worker_threads';
import type { Answers, ReaderLimits, Reply, Request, Task } from '../protocol';
import { readDocument } from './read-document';

// On a thread of its own, because a parser that is stuck never yields. Node's heap limit would miss native and WebAssembly memory.
const WATCH = `
  const { memoryBytes, cpuSeconds, parent } = require('node:worker_threads').workerData;
  setInterval(() => {
    const { user, system } = process.cpuUsage();
    const isOver = process.memoryUsage.rss() > memoryBytes || (user + system) / 1e6 > cpuSeconds;
    if (isOver || process.ppid !== parent) process.kill(process.pid, 'SIGKILL');
  }, 50);`;

async function answer(task: Task, limits: ReaderLimits): Promise<Answers[Task['do']]> {
  if (task.do === 'read') return readDocument(task, limits);
  if (task.do === 'view') return (await import('./view')).viewOf(task, limits);
  if (task.do === 'bind') return (await import('./bind')).bind(task.parts, limits);
  if (task.do === 'flatten') return (await import('./stamp')).flattenAndTry(task, limits);
  if (task.do === 'stamp') return (await import('./stamp')).stamp(task, limits);
  const { Pdf } = await import('./pdf');
  const pdf = Pdf.open(task.bytes, task.password);
  return pdf instanceof Pdf ? pdf.withoutPassword() : null;
}

async function serve({ task, limits }: Request): Promise<void> {
  new Worker(WATCH, { eval: true, execArgv: [], workerData: { ...limits, parent: process.ppid } }).unref();
  const outcome = await answer(task, limits).then(
    (found) => ({ answer: found }),
    (error: unknown) => ({ fault: String(error).slice(0, 300) }),
  );
  const { userCPUTime, systemCPUTime, maxRSS } = process.resourceUsage();
  const reply: Reply = { ...outcome, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, peakBytes: maxRSS * 1024 };
  process.send?.(reply);
}

process.on('message', (request: Request) => void serve(request));
