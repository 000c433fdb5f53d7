import { uploadLimits } from '#common/limits';
import { describeFailure } from '../../../lib/apollo/failure';
import { createStore } from '../../../lib/store';
import { uuid } from '../../../lib/uuid';
import { sendDirectly } from '../send-directly';
import type { TreeFile } from './read-tree';

const AT_ONCE = 3;

export type Planned = TreeFile & { clientId: string };

export interface FolderRun {
  ownerId: string;
  total: number;
  arrived: number;
  /** Of those, how many a client already had. */
  known: number;
  refused: { path: string; why: string }[];
  /** What has not been sent, and can be. */
  waiting: Planned[];
  state: 'running' | 'stopping' | 'ended';
  /** Why it ended early, if not by choice. */
  failure?: string;
}

/** Outside React, so that it carries on while its owner looks at other screens. */
export const folderRun = createStore<FolderRun | null>(null);

function change(changes: (run: FolderRun) => Partial<FolderRun>): void {
  const run = folderRun.get();
  if (run) folderRun.set({ ...run, ...changes(run) });
}

export const stopRun = (): void => change(() => ({ state: 'stopping' }));

async function send(ownerId: string, { file, path, clientId, taxYear, within }: Planned): Promise<void> {
  const notes = within ? `From the folder ${within}`.slice(0, uploadLimits.notesLength) : null;
  const transfer = { ownerId, uploadId: uuid(), file, onProgress: () => true };
  const { userErrors, wasHere } = await sendDirectly(transfer, { clientId, taxYear, notes, staffOnly: true });
  const [problem] = userErrors;
  // It would meet every other file too.
  if (problem?.retryAfterSeconds) throw new Error(problem.message, { cause: problem });
  change(({ arrived, known, refused }) =>
    problem
      ? { refused: [...refused, { path, why: problem.message }] }
      : { arrived: arrived + 1, known: known + Number(Boolean(wasHere)) },
  );
}

async function work({ ownerId, waiting }: FolderRun): Promise<void> {
  while (folderRun.get()?.state === 'running') {
    const file = waiting.pop();
    if (!file) return;
    await send(ownerId, file).catch((error: unknown) => {
      waiting.push(file);
      const failure = error instanceof Error && error.cause ? error.message : describeFailure(error);
      change(() => ({ state: 'stopping', failure }));
    });
  }
}

const warn = (event: Event): void => event.preventDefault();

/** The server takes a file that a client already has as done, so a run can be repeated after any break. */
export async function carryOn(run: FolderRun): Promise<void> {
  folderRun.set({ ...run, state: 'running', failure: undefined });
  addEventListener('beforeunload', warn);
  await Promise.all(Array.from({ length: AT_ONCE }, () => work(run)));
  removeEventListener('beforeunload', warn);
  change(() => ({ state: 'ended' }));
}

export const startRun = (ownerId: string, files: Planned[]): Promise<void> =>
  carryOn({
    ownerId,
    total: files.length,
    arrived: 0,
    known: 0,
    refused: [],
    waiting: files.toReversed(),
    state: 'running',
  });
