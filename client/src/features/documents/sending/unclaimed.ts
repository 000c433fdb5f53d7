// A file shared to the app while nobody is signed in has no owner. It waits only for the sign-in that follows in the
// window that the share opened, whose address names its batch. Its original is still where it came from.
import { MINUTE_MS } from '#common/limits';
import { editAction, removeAction } from '../../../lib/outbox/store';
import { type FileAction, listFiles } from './file-action';

export const NOBODY = '';
export const SHARE_PARAM = 'shared';
const CLAIM_WITHIN_MS = 10 * MINUTE_MS;

const hasLapsed = ({ pickedAt }: FileAction): boolean => Math.abs(Date.now() - pickedAt) > CLAIM_WITHIN_MS;

export async function dropUnclaimed(): Promise<void> {
  for (const file of await listFiles()) if (file.ownerId === NOBODY && hasLapsed(file)) await removeAction(file.id);
}

/** False if it is too late. */
export async function claimShared(ownerId: string, batchId: string): Promise<boolean> {
  await dropUnclaimed();
  const files = (await listFiles()).filter((file) => file.batchId === batchId);
  for (const { id } of files) await editAction(id, (file) => file.ownerId === NOBODY && { ownerId });
  return files.length > 0;
}
