import { deviceStore } from '../../../lib/idb/device-store';
import { tabPath } from '../../../lib/portal-paths';
import { uuid } from '../../../lib/uuid';
import { checkPicked } from './check-picked';
import { saveFiles } from './save';
import { NOBODY, SHARE_PARAM } from './unclaimed';

/**
 * Saves files from another app's Share menu, and returns the address to open. Any site can post here, so none is sent
 * until the person says so.
 */
export async function receiveShared(request: Request): Promise<string> {
  const ownerId = (await deviceStore.get('viewer'))?.id ?? NOBODY;
  const sources = (await request.formData()).getAll('files').filter((entry) => entry instanceof File);
  const [batchId, problems] = [uuid(), await Promise.all(sources.map(checkPicked))];
  await saveFiles({ ownerId, labels: {}, sources, problems, batchId, draft: true });
  return tabPath('files', ownerId === NOBODY ? { [SHARE_PARAM]: batchId } : {});
}
