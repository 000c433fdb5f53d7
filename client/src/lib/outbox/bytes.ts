// An action may carry bytes. They are encrypted as they are saved, with a key that only the action's own record holds.
import { MIB } from '#common/limits';
import { uuid } from '../uuid';
import type { Action } from './action';
import { announceChange } from './changes';
import { FLUSHED, piecesOf, withDatabase } from './database';
import { canEncrypt, decrypt, encrypt } from './encryption';
import { inMemory } from './store';

/** Part of the stored format: a byte is found by dividing by it. */
export const PIECE_BYTES = 2 * MIB;

export const newBytesKey = (): string | undefined => (canEncrypt() ? uuid() + uuid() : undefined);

/** False, with nothing saved, if `isWanted` is false of the action's record as it is by then. */
export async function addPiece(
  { id, bytesKey }: Action,
  index: number,
  bytes: ArrayBuffer,
  isWanted: (stored: Action | undefined) => boolean,
): Promise<boolean> {
  const piece = bytesKey ? await encrypt(bytesKey, index, bytes) : bytes;
  return withDatabase(async (db) => {
    const tx = db.transaction(['actions', 'pieces'], 'readwrite', FLUSHED);
    async function add(): Promise<boolean> {
      if (!isWanted(await tx.objectStore('actions').get(id))) return false;
      await tx.objectStore('pieces').put(piece, [id, index]);
      return true;
    }
    return (await Promise.all([add(), tx.done]))[0];
  });
}

/** Saves an action and its bytes together or not at all. For a photo, which is small enough to hold whole. */
export async function storeWithBytes(action: Action, bytes: Blob): Promise<void> {
  const pieces: ArrayBuffer[] = [];
  for (let index = 0; index * PIECE_BYTES < bytes.size; index++) {
    const piece = await bytes.slice(index * PIECE_BYTES, (index + 1) * PIECE_BYTES).arrayBuffer();
    pieces.push(action.bytesKey ? await encrypt(action.bytesKey, index, piece) : piece);
  }
  await withDatabase((db) => {
    const tx = db.transaction(['actions', 'pieces'], 'readwrite', FLUSHED);
    const puts = pieces.map((piece, index) => tx.objectStore('pieces').put(piece, [action.id, index]));
    return Promise.all([tx.done, tx.objectStore('actions').put(action), ...puts]);
  });
  announceChange();
}

// The browser's names for a value or a picked file that is no longer on the disk, and for one that does not decrypt.
const isGone = (error: unknown): boolean =>
  ['NotReadableError', 'NotFoundError', 'OperationError'].includes((error as Error | undefined)?.name ?? '');

/** Null if any of the bytes are gone or damaged. */
export async function readBytes({ id, bytesKey }: Action, start: number, end: number): Promise<Blob | null> {
  try {
    const held = inMemory.get(id)?.bytes;
    if (held) return new Blob([await held.slice(start, end).arrayBuffer()]);
    const first = Math.floor(start / PIECE_BYTES);
    const stored = await withDatabase((db) =>
      db.getAll('pieces', piecesOf(id, first, Math.floor((end - 1) / PIECE_BYTES))),
    );
    const pieces = bytesKey
      ? await Promise.all(stored.map((piece, index) => decrypt(bytesKey, first + index, piece)))
      : stored;
    // Views, so that only the chunk is copied into the Blob, whose memory a browser frees late.
    const parts = pieces.map((piece, index) => {
      const at = (first + index) * PIECE_BYTES;
      return new Uint8Array(piece).subarray(Math.max(0, start - at), end - at);
    });
    const bytes = new Blob(parts);
    return bytes.size === end - start ? bytes : null;
  } catch (error) {
    if (isGone(error)) return null;
    throw error;
  }
}
