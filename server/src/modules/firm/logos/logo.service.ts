import type { EntityManager } from '@mikro-orm/postgresql';
import * as z from 'zod';
import { logoLimits, uploadLimits } from '#common/limits';
import { requiredLine } from '#common/validation/fields';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { Actor, AuditService, Subject } from '../../audit';
import { type Picture, prepareImage, readWhole } from './logo-image';
import { Logo } from './logo.entity';
import type { LogoUploadInput } from './logo.types';

const namesSchema = z.object({
  name: requiredLine('Logo name', logoLimits.nameLength),
  filename: requiredLine('File name', uploadLimits.nameLength),
});

const NEWEST_FIRST = { orderBy: { createdAt: 'desc', id: 'desc' } } as const;

const about = ({ id, name }: Logo): Subject => ({ recordId: id, detail: name });

/** The library of logos. While it holds any, exactly one is the default. */
export class LogoService {
  readonly deleted = new DomainEvent<{ viewer: Viewer; id: string }>();

  constructor(
    private readonly platform: Platform,
    private readonly audit: AuditService,
  ) {}

  list(): Promise<Logo[]> {
    return this.platform.db.em().find(Logo, { deletedAt: null }, NEWEST_FIRST);
  }

  find(id: string, em: EntityManager = this.platform.db.em()): Promise<Logo | null> {
    return em.findOne(Logo, { id: idOrNone(id), deletedAt: null });
  }

  async picture({ id, mediaType, width, height }: Logo, em = this.platform.db.em()): Promise<Picture> {
    return { mediaType, width, height, image: await this.platform.blobs.load(em, id) };
  }

  async upload(viewer: Viewer, input: LogoUploadInput): Promise<Logo> {
    const names = parseInput(namesSchema, input);
    const bytes = await readWhole(input.file);
    const { image, ...shape } = await prepareImage(bytes);
    return this.change(async (tx) => {
      const saved = await tx.count(Logo, { deletedAt: null });
      if (saved >= logoLimits.count) {
        const message = `The library holds at most ${logoLimits.count} logos. Please delete one first.`;
        throw new Refusal({ code: 'TOO_MANY_LOGOS', message });
      }
      const createdAt = this.platform.clock.now();
      const logo = tx.create(Logo, { ...names, ...shape, fileSize: bytes.length, isDefault: saved === 0, createdAt });
      await this.platform.blobs.store(tx, logo.id, image);
      this.audit.record(tx, 'LOGO_ADDED', viewer, about(logo));
      return logo;
    });
  }

  setDefault(viewer: Viewer, id: string): Promise<Logo> {
    return this.change(async (tx) => {
      const logo = await this.find(id, tx);
      if (!logo) throw notFound('Logo');
      return this.makeDefault(tx, viewer, logo);
    });
  }

  /** The caller holds the table's lock. */
  async makeDefault(tx: Transaction, actor: Actor | null, logo: Logo): Promise<Logo> {
    if (!logo.isDefault) this.audit.record(tx, 'LOGO_MADE_DEFAULT', actor, about(logo));
    await tx.nativeUpdate(Logo, { isDefault: true, id: { $ne: logo.id } }, { isDefault: false });
    return tx.assign(logo, { isDefault: true });
  }

  /** Safe to repeat. Deleting the default promotes the newest. */
  delete(viewer: Viewer, id: string): Promise<void> {
    return this.change(async (tx) => {
      const logo = await this.find(id, tx);
      if (!logo) return;
      this.audit.record(tx, 'LOGO_DELETED', viewer, about(logo));
      const deleted = { deletedAt: this.platform.clock.now(), isDefault: false };
      await tx.nativeUpdate(Logo, logo.id, deleted);
      const left = await tx.find(Logo, { deletedAt: null }, NEWEST_FIRST);
      if (left[0] && !left.some((logo) => logo.isDefault)) left[0].isDefault = true;
      await this.deleted.emit(tx, { viewer, id: logo.id });
    });
  }

  /** Changes take turns, and reads go on. Row locks would not do: the first two uploads have no row to share. */
  private change<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return this.platform.db.transaction(async (tx) => {
      await tx.execute('lock table logo in share row exclusive mode');
      return work(tx);
    });
  }
}
