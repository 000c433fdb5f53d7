import { folderLimits } from '#common/limits';
import { formatCount } from '#common/text';
import type { Viewer } from '../../../graphql/context';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import { Client, listed, scope } from '../../clients';
import { matchFolders } from './match-folders';

/** For bringing in a firm's old folders, whose files then arrive as staff-only uploads. */
export class FolderService {
  constructor(private readonly platform: Platform) {}

  async match(viewer: Viewer, names: string[]): Promise<(Client | null)[]> {
    if (names.length > folderLimits.clients) {
      const message = `At most ${formatCount(folderLimits.clients)} folders can be matched at once.`;
      throw new Refusal({ code: 'INVALID_INPUT', field: 'names', message });
    }
    const where = { $and: [listed(), scope(viewer).sees('id'), { deactivatedAt: null }] };
    return matchFolders(names, await this.platform.db.em().find(Client, where));
  }
}
