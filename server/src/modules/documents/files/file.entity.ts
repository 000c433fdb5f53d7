import { Entity, Index, ManyToOne, type Opt, Property, Unique } from '@mikro-orm/core';
import type { FileCategory } from '#common/files/categories';
import { Keyed } from '../../../platform/keyed.entity';
import type { ScanResult } from '../../../platform/scanner/scanner';
import { Client } from '../../clients';
import { Account } from '../../identity';

/**
 * A withdrawn file's row stays as a tombstone, so that a late retry of its upload does not bring it back.
 * An upload for an invoice waits as `attachment`, out of every list and notice, until the invoice takes its blob.
 */
export type FileState = 'receiving' | 'received' | 'withdrawn' | 'attachment';

const partial = (name: string, columns: string, where: string): { name: string; expression: string } => ({
  name,
  expression: `create index ${name} on client_file (${columns}) where ${where}`,
});

/** A document, from its first chunk on. Its bytes are the blob with the same id. */
@Entity({ tableName: 'client_file' })
@Unique({ properties: ['uploader', 'uploadId'] })
@Index({ name: 'client_file_by_batch', properties: ['owner', 'batchId'] })
@Index(partial('client_file_by_owner', 'owner_id, received_at, id', "state = 'received'"))
@Index(partial('client_file_newest', 'received_at, id', "state = 'received'"))
@Index(partial('client_file_unreviewed', 'received_at, id', "state = 'received' and reviewed_at is null"))
@Index(partial('client_file_unannounced', 'owner_id', "state = 'received' and announced_at is null"))
@Index(partial('client_file_unfinished', 'touched_at', "state = 'receiving'"))
@Index(partial('client_file_unclaimed', 'touched_at', "state = 'attachment'"))
@Index(
  partial(
    'client_file_unscanned',
    'scan_after nulls first, received_at desc',
    "state = 'received' and scan_verdict is null",
  ),
)
@Index(partial('client_file_by_request_item', 'request_item_id', 'request_item_id is not null'))
@Index({
  name: 'client_file_search',
  expression: `create index client_file_search on client_file using gin (search_text gin_trgm_ops)
    with (fastupdate = off) where state = 'received'`,
})
export class ClientFile extends Keyed {
  @ManyToOne({ entity: () => Client })
  owner!: Client;

  /** The login that sent it. */
  @ManyToOne({ entity: () => Account })
  uploader!: Account;

  /** A member of staff put it in the owner's files. */
  @Property({ type: 'boolean', default: false })
  fromFirm: Opt<boolean> = false;

  @Property({ type: 'text' })
  uploadId!: string;

  @Property({ type: 'text' })
  batchId!: string;

  @Property({ type: 'integer', nullable: true })
  batchSize: number | null = null;

  @Property({ type: 'text' })
  name!: string;

  @Property({ type: 'integer' })
  size!: number;

  @Property({ type: 'text' })
  sha256!: string;

  /** Judged from the content once all of it is here. */
  @Property({ type: 'text', nullable: true })
  mediaType: string | null = null;

  @Property({ type: 'text' })
  category!: FileCategory;

  @Property({ type: 'text', nullable: true })
  notes: string | null = null;

  @Property({ type: 'integer', nullable: true })
  taxYear: number | null = null;

  /** The checklist item that it answers, which may since have been deleted. */
  @Property({ type: 'uuid', nullable: true })
  requestItemId: string | null = null;

  @Property({ type: 'text' })
  searchText!: string;

  /** Sent by staff to go with an invoice. It counts toward no limit. */
  @Property({ type: 'boolean', default: false })
  asAttachment: Opt<boolean> = false;

  @Property({ type: 'text' })
  state!: FileState;

  @Property({ type: 'integer' })
  receivedBytes!: number;

  /** Null until a virus scanner has judged it. */
  @Property({ type: 'text', nullable: true })
  scanVerdict: ScanResult['verdict'] | null = null;

  /** What the scanner last objected to. */
  @Property({ type: 'text', nullable: true })
  scanFinding: string | null = null;

  /** Set when a scan begins. No other begins before this time. */
  @Property({ type: 'datetime', nullable: true })
  scanAfter: Date | null = null;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  /** When the last chunk was accepted. */
  @Property({ type: 'datetime' })
  touchedAt!: Date;

  @Property({ type: 'datetime', nullable: true })
  receivedAt: Date | null = null;

  /** When staff were told of it, or the owner if it is from the firm. */
  @Property({ type: 'datetime', nullable: true })
  announcedAt: Date | null = null;

  @Property({ type: 'datetime', nullable: true })
  reviewedAt: Date | null = null;
}
