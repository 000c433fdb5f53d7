import type { Action } from './action';
import { addPiece } from './bytes';
import { getAction, holdInMemory, inMemory, storeActions } from './store';

/**
 * Moves an action here from where an earlier release kept it. The original goes only once the copy is whole, so this is
 * safe to cut short and run again. With no room for a copy, it is sent from memory and the original stays until then.
 */
export async function adopt(
  action: Action,
  removeOriginal: () => Promise<void>,
  readPieces: () => Promise<ArrayBuffer[]> = async () => [],
): Promise<void> {
  if (!(await getAction(action.id).catch(() => undefined))) {
    const pieces = await readPieces();
    try {
      for (const [index, piece] of pieces.entries()) await addPiece(action, index, piece, (stored) => !stored);
      await storeActions([action]);
    } catch {
      await holdInMemory({ action, bytes: new Blob(pieces), onSettled: removeOriginal });
    }
  }
  if (!inMemory.has(action.id)) await removeOriginal();
}
