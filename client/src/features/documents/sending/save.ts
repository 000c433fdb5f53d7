import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Problem } from '#common/problem';
import { addPiece, newBytesKey, PIECE_BYTES } from '../../../lib/outbox/bytes';
import { FLUSHED } from '../../../lib/outbox/database';
import { holdPageLock, whileSaving } from '../../../lib/outbox/saving';
import { editAction, holdInMemory, nextPosition, storeActions } from '../../../lib/outbox/store';
import { uuid } from '../../../lib/uuid';
import { unreadable } from './check-picked';
import { asLost, FILE, type FileAction, filesOf, subjectsOf } from './file-action';
import { asRepeat, checkRepeat, inTurn, type Lately } from './repeats';

/** Copies a file into the database, and returns its hash. If there is no room, it is held to be sent directly. */
async function copy(file: FileAction, source: File, hasRecord: boolean): Promise<string | null> {
  const hash = sha256.create();
  let storing = hasRecord;
  for (let index = 0; index * PIECE_BYTES < source.size; index++) {
    const piece = await source.slice(index * PIECE_BYTES, (index + 1) * PIECE_BYTES).arrayBuffer();
    hash.update(new Uint8Array(piece));
    const adding = storing && addPiece(file, index, piece, (stored) => stored?.state === 'saving');
    const added = adding ? await adding.catch(() => 'no room') : true;
    if (!added) return null;
    if (added === 'no room') {
      storing = false;
      await holdInMemory({ action: file, bytes: source });
    }
  }
  return bytesToHex(hash.digest());
}

function outcomeOf(file: FileAction, own: FileAction[], lately?: Lately): Partial<FileAction> {
  const problem = checkRepeat(file, own, lately);
  if (!problem) return { state: 'queued' };
  // Nothing is gained by sending it beside its twin, so only the reason is kept.
  return file.draft ? { ...asRepeat(problem), state: 'lost', draft: false } : asRepeat(problem);
}

async function save(file: FileAction, source: File, hasRecord: boolean, lately?: Lately): Promise<void> {
  const hash = await copy(file, source, hasRecord).catch(() => null);
  await inTurn(async () => {
    const own = await filesOf(file.ownerId).catch(() => []);
    const outcome = (now: FileAction): Partial<FileAction> =>
      hash ? { sha256: hash, ...outcomeOf({ ...now, sha256: hash }, own, lately) } : asLost(unreadable(file.name));
    const finish = (): Promise<void> =>
      editAction<FileAction>(file.id, (now) => now.state === 'saving' && outcome(now), FLUSHED);
    // The bytes may have fitted, and the last few that say so not.
    await finish().catch(() => holdInMemory({ action: file, bytes: source }).then(finish));
  });
}

export interface Picked extends Pick<
  FileAction,
  'ownerId' | 'labels' | 'whose' | 'draft' | 'hasOriginal' | 'madeFrom'
> {
  sources: File[];
  batchId?: string;
  /** For each source, why it cannot be sent. Such a file is only listed, with its reason. */
  problems?: (Problem | null)[];
  lately?: Lately;
  replacesFor?: (name: string) => string[];
  /** Called as each file becomes ready, so that sending need not wait for the last. */
  onReady?: () => void;
}

/** Asks the browser not to clear this site's storage when space runs low. It may say no, and a worker cannot ask. */
export function askToKeepStorage(): void {
  void (navigator.storage as { persist?: () => Promise<boolean> } | undefined)?.persist?.().catch(() => undefined);
}

async function saveAll({ sources, problems = [], lately, replacesFor, onReady, ...given }: Picked): Promise<void> {
  askToKeepStorage();
  const [position, saverLock] = [await nextPosition(), await holdPageLock()];
  const start = {
    kind: FILE,
    batchId: uuid(),
    batchSize: null,
    subjects: subjectsOf(given.labels),
    ...given,
    sha256: '',
    sentBytes: 0,
  };
  const picked = sources.map((source, index) => {
    const [name, problem] = [source.name.normalize('NFC'), problems[index]];
    const file: FileAction = {
      ...start,
      id: uuid(),
      name,
      size: source.size,
      position: position + index / Math.max(100, sources.length),
      pickedAt: Date.now(),
      saverLock,
      bytesKey: newBytesKey(),
      replaces: replacesFor?.(name),
      ...(problem ? { state: 'lost', draft: false, problem } : { state: 'saving' }),
    };
    return { source, file };
  });
  const hasRecords = await storeActions(picked.map(({ file }) => file)).then(
    () => true,
    () => false,
  );
  if (!hasRecords) for (const { file, source } of picked) await holdInMemory({ action: file, bytes: source });

  for (const { file, source } of picked.filter(({ file: { problem } }) => !problem)) {
    await save(file, source, hasRecords, lately);
    onReady?.();
  }
}

/** Every file is listed before the first is copied, so that closing the app loses none unseen. */
export const saveFiles = (picked: Picked): Promise<void> => whileSaving(saveAll(picked));
