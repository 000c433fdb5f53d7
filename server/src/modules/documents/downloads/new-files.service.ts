import { type FilterQuery, raw } from '@mikro-orm/core';
import { DAY_MS } from '#common/limits';
import type { Viewer } from '../../../graphql/context';
import { addMs } from '../../../platform/clock';
import type { Platform } from '../../../platform/platform';
import { ClientFile } from '../files/file.entity';
import { visibleTo } from '../files/file.service';
import { FileTaken } from './taken.entity';

// How far before someone's last download, or before their first, files are looked for.
const LOOK_BACK_MS = 30 * DAY_MS;

const TAKEN = 'select file_id from file_taken where account_id = ?';

/**
 * What clients have sent since a member of staff last downloaded what was new. It goes by the files that they were given
 * and not by a time, so none is missed for having been held, or for belonging to a client who was assigned to them later.
 */
export class NewFilesService {
  constructor(private readonly platform: Platform) {}

  async lastAt({ id }: Viewer): Promise<Date | null> {
    const last = await this.platform.db.em().findOne(FileTaken, { account: id }, { orderBy: { takenAt: 'desc' } });
    return last?.takenAt ?? null;
  }

  async untaken(viewer: Viewer): Promise<FilterQuery<ClientFile>> {
    const since = addMs((await this.lastAt(viewer)) ?? this.platform.clock.now(), -LOOK_BACK_MS);
    const sent = { fromFirm: false, scanFinding: null, openCopyId: null, receivedAt: { $gte: since } };
    return { ...sent, id: { $nin: [raw(TAKEN, [viewer.id])] } };
  }

  /** The last such download, for when it was saved in the wrong place or not at all. */
  lastTaken({ id }: Viewer): FilterQuery<ClientFile> {
    const last = `${TAKEN} and taken_at = (select max(taken_at) from file_taken where account_id = ?)`;
    return { id: { $in: [raw(last, [id, id])] } };
  }

  async count(viewer: Viewer): Promise<number> {
    return this.platform.db.em().count(ClientFile, { $and: [visibleTo(viewer), await this.untaken(viewer)] });
  }

  /** Call it once the whole archive has been sent. */
  async markTaken({ id }: Viewer, files: ClientFile[]): Promise<void> {
    const { db, clock } = this.platform;
    if (files.length === 0) return;
    await db.transaction(async (tx) => {
      await tx.nativeDelete(FileTaken, { account: id, takenAt: { $lt: addMs(clock.now(), -LOOK_BACK_MS) } });
      await tx.execute(
        'insert into file_taken select ?, id, ? from client_file where id = any(?::uuid[]) on conflict do nothing',
        [id, clock.now(), `{${files.map((file) => file.id).join()}}`],
      );
    });
  }
}
