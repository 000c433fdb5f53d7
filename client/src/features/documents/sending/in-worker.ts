import { adoptSettings, firm } from '#common/firm/current';
import { deviceStore } from '../../../lib/idb/device-store';
import { tabPath } from '../../../lib/portal-paths';
import { uuid } from '../../../lib/uuid';
import { saveFiles } from './save';
import { takeIn } from './take-in';
import { NOBODY, SHARE_PARAM } from './unclaimed';

/**
 * Saves files from another app's Share menu, and returns the address to open. Any site can post here, so none is sent
 * until the person says so.
 */
export async function receiveShared(request: Request): Promise<string> {
  const ownerId = (await deviceStore.get('viewer'))?.id ?? NOBODY;
  adoptSettings({ ...firm, extraExtensions: (await deviceStore.get('extraExtensions')) ?? [] });
  const shared = (await request.formData()).getAll('files').filter((entry) => entry instanceof File);
  const batchId = uuid();
  await saveFiles({ ownerId, labels: {}, ...(await takeIn(shared)), batchId, draft: true });
  return tabPath('files', ownerId === NOBODY ? { [SHARE_PARAM]: batchId } : {});
}
