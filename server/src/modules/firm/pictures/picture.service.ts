import type { Sharp } from 'sharp';
import { DAY_MS } from '#common/limits';
import { addMs } from '../../../platform/clock';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { damaged, openImage, readWhole } from '../logos/logo-image';
import type { Logo } from '../logos/logo.entity';
import { PublicPicture } from './picture.entity';
import { PictureUse, type PictureUploadInput } from './picture.types';

const UNUSED_KEPT_MS = 30 * DAY_MS;

const DRAWN: Record<PictureUse, (source: Sharp) => Sharp> = {
  [PictureUse.ICON]: (source) => source.resize(512, 512, { fit: 'contain', background: '#0000' }).png(),
  // Twice the width of an article's column.
  [PictureUse.ARTICLE]: (source) =>
    source.resize(1360, 2720, { fit: 'inside', withoutEnlargement: true }).webp({ quality: 82 }),
};

/** Each upload is redrawn, so nothing of the file but its pixels is published: no camera details, and no place. */
export class PictureService {
  constructor(private readonly platform: Platform) {}

  async upload({ file, use }: PictureUploadInput): Promise<PublicPicture> {
    const { db, blobs, clock } = this.platform;
    const { source } = await openImage(await readWhole(file), 'picture');
    const { data, info } = await DRAWN[use](source).toBuffer({ resolveWithObject: true }).catch(damaged);
    const shape = { mediaType: `image/${info.format}`, width: info.width, height: info.height };
    return db.transaction(async (tx) => {
      const picture = tx.create(PublicPicture, { ...shape, isUsed: false, createdAt: clock.now() });
      await blobs.store(tx, picture.id, data);
      return picture;
    });
  }

  async find(id: string): Promise<{ mediaType: string; image: Buffer } | null> {
    const em = this.platform.db.em();
    const picture = await em.findOne(PublicPicture, idOrNone(id));
    return picture && { mediaType: picture.mediaType, image: await this.platform.blobs.load(em, picture.id) };
  }

  /** Marks these as used. Null if one of them is not here. */
  async keep(tx: Transaction, ids: string[]): Promise<PublicPicture[] | null> {
    const wanted = { id: [...new Set(ids)].map(idOrNone) };
    const marked = await tx.nativeUpdate(PublicPicture, wanted, { isUsed: true });
    return marked === wanted.id.length ? tx.find(PublicPicture, wanted) : null;
  }

  /** The picture shares the logo's blob, which is never erased. */
  async publishLogo(tx: Transaction, { id, mediaType, width, height }: Logo): Promise<void> {
    await tx.upsert(PublicPicture, {
      id,
      mediaType,
      width,
      height,
      isUsed: true,
      createdAt: this.platform.clock.now(),
    });
  }

  async removeUnused(): Promise<void> {
    const { db, blobs, clock } = this.platform;
    const sql = 'delete from picture where not is_used and created_at < ? returning id';
    await db.transaction(async (tx) => {
      const removed = await tx.execute<{ id: string }[]>(sql, [addMs(clock.now(), -UNUSED_KEPT_MS)]);
      for (const { id } of removed) await blobs.erase(tx, id);
    });
  }
}
