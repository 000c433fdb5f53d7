import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Problem } from '#common/problem';
import { exclusively } from '../../../lib/locks';
import { uuid } from '../../../lib/uuid';
import { FLUSHED, PIECE_BYTES } from './database';
import { asLost, type Labels, type QueuedFile, unreadable } from './queued-file';
import { addFiles, addPiece, editFile, holdDirect } from './store';

let lifeLock: Promise<string> | undefined;

/** A lock that is released only when this page or worker ends, which is how others can tell that a save was cut short. */
function holdLifeLock(): Promise<string> {
  const name = `saver-${uuid()}`;
  return (lifeLock ??= new Promise((held) => void exclusively(name, () => new Promise(() => held(name)))));
}

/** Copies a file into the database, and returns its hash. If there is no room, it is held to be sent directly. */
async function copy(file: QueuedFile, source: File, hasRecord: boolean): Promise<string | null> {
  const hash = sha256.create();
  let storing = hasRecord;
  for (let index = 0; index * PIECE_BYTES < source.size; index++) {
    const piece = await source.slice(index * PIECE_BYTES, (index + 1) * PIECE_BYTES).arrayBuffer();
    hash.update(new Uint8Array(piece));
    const added = storing ? await addPiece(file.uploadId, index, piece).catch(() => 'no room') : true;
    if (!added) return null;
    if (added === 'no room') {
      storing = false;
      await holdDirect(file, source);
    }
  }
  return bytesToHex(hash.digest());
}

async function save(file: QueuedFile, source: File, state: 'queued' | 'shared', hasRecord: boolean): Promise<void> {
  const whileSaving = (changes: Partial<QueuedFile>): Promise<void> =>
    editFile(file.uploadId, (now) => now.state === 'saving' && changes, FLUSHED);
  const hash = await copy(file, source, hasRecord).catch(() => null);
  const outcome = hash ? { state, sha256: hash } : asLost(unreadable(file.name));
  try {
    await whileSaving(outcome);
  } catch {
    // The bytes fitted, and the last few that say so did not.
    await holdDirect({ ...file, ...outcome }, source);
  }
}

export interface Batch {
  ownerId: string;
  labels: Labels;
  sources: File[];
  /** Files that were shared to the app earlier, and now join this batch. */
  shared?: QueuedFile[];
  /** A batch to join, in place of a new one. */
  joins?: string;
  state?: 'queued' | 'shared';
  /** For each source, why it cannot be sent. Such a file is only listed, with its reason. */
  problems?: (Problem | null)[];
  /** Called as each file becomes ready, so that sending need not wait for the last. */
  onReady?: () => void;
}

/** Returns the batch's id. Every file is listed before the first is copied, so that closing the app loses none unseen. */
export async function saveBatch(given: Batch): Promise<string> {
  const { ownerId, labels, sources, shared = [], state = 'queued', problems = [], joins, onReady } = given;
  // Asks the browser not to clear this site's storage when space runs low. It may say no, and a worker cannot ask.
  void (navigator.storage as { persist?: () => Promise<boolean> } | undefined)?.persist?.().catch(() => undefined);
  const batch = { ownerId, labels, batchId: joins ?? uuid(), batchSize: joins ? null : sources.length + shared.length };
  const start = { ...batch, sha256: '', sentBytes: 0, saverLock: await holdLifeLock() };
  const now = Date.now();
  const picked = sources.map((source, index) => {
    const about = {
      uploadId: uuid(),
      name: source.name.normalize('NFC'),
      size: source.size,
      pickedAt: now + index / 100,
    };
    const problem = problems[index] ?? undefined;
    return { source, file: { ...start, ...about, problem, state: problem ? 'lost' : 'saving' } satisfies QueuedFile };
  });
  const hasRecords = await addFiles(picked.map(({ file }) => file)).then(
    () => true,
    () => false,
  );
  if (!hasRecords) for (const { file, source } of picked) await holdDirect(file, source);

  for (const { uploadId } of shared) {
    await editFile(uploadId, (file) => file.state === 'shared' && { ...batch, state }, FLUSHED);
    onReady?.();
  }
  for (const { file, source } of picked.filter(({ file: { problem } }) => !problem)) {
    await save(file, source, state, hasRecords);
    onReady?.();
  }
  return batch.batchId;
}
