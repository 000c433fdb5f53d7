import { ArrayType, Entity, Index, ManyToOne, type Opt, Property, Unique } from '@mikro-orm/core';
import type { FileCategory } from '#common/files/categories';
import type { FileProblem } from '#common/files/slips';
import { foldForSearch } from '#common/text';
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

const inverted = (name: string, column: string, where = ''): { name: string; expression: string } => ({
  name,
  expression: `create index ${name} on client_file using gin (${column}) with (fastupdate = off) ${where}`,
});

/** What the reader found that the sender may not have meant: another year's slip, or another person's. */
export type Doubt = 'YEAR' | 'PERSON';

/** The files whose problem or doubt is still their sender's to answer. */
export const TROUBLED = {
  state: 'received' as const,
  reviewedAt: null,
  staffOnly: false,
  $or: [{ problem: { $ne: null } }, { doubt: { $ne: null } }],
};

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
@Index(partial('client_file_unread', 'staff_only, received_at desc', "state = 'received' and read_at is null"))
@Index(partial('client_file_untold', 'owner_id', 'trouble_untold'))
@Index(inverted('client_file_by_request_item', 'request_item_ids'))
@Index(inverted('client_file_search', 'search_text gin_trgm_ops', "where state = 'received'"))
@Index(inverted('client_file_words', 'words', "where state = 'received'"))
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

  /** The name that it came with, once it has had another. */
  @Property({ type: 'text', nullable: true })
  originalName: string | null = null;

  /** Who settled its name, year and category. The reader's are a guess, and it never changes staff's. */
  @Property({ type: 'text', nullable: true })
  filedBy: 'reader' | 'staff' | null = null;

  /** No login of the client's sees it or hears of it. */
  @Property({ type: 'boolean', default: false })
  staffOnly: Opt<boolean> = false;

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

  /** The checklist items that it answers, any of which may since have been deleted. One scan can hold several slips. */
  @Property({ type: 'array', columnType: 'uuid[]', defaultRaw: "'{}'" })
  requestItemIds: Opt<string[]> = [];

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

  /** Staff have asked for another in its place. */
  @Property({ type: 'datetime', nullable: true })
  sentBackAt: Date | null = null;

  /** What the reader found, sealed. Null until it has tried. */
  @Property({ type: 'text', nullable: true })
  reading: string | null = null;

  /** Keyed hashes of the words in it. */
  @Property({ type: new ArrayType(Number), columnType: 'integer[]', nullable: true, lazy: true })
  words?: number[] | null;

  @Property({ type: 'text', nullable: true })
  problem: FileProblem | null = null;

  /** The file that was made from it with its password. */
  @Property({ type: 'uuid', nullable: true })
  openCopyId: string | null = null;

  @Property({ type: 'text', nullable: true })
  doubt: Doubt | null = null;

  /** With a doubt about its year, the one that was wanted. */
  @Property({ type: 'integer', nullable: true })
  expectedYear: number | null = null;

  /** Its problem or doubt has yet to be mailed. */
  @Property({ type: 'boolean', default: false })
  troubleUntold: Opt<boolean> = false;

  /** Set when the reader has done with it. */
  @Property({ type: 'datetime', nullable: true })
  readAt: Date | null = null;

  /** No reading begins before this time, because one is under way or has failed. */
  @Property({ type: 'datetime', nullable: true })
  readAfter: Date | null = null;

  @Property({ type: 'integer', default: 0 })
  readTries: Opt<number> = 0;

  /** It keeps its first name. A client's own file is still found by that, which the client knows. */
  rename(name: string): void {
    if (name !== this.name) this.originalName ??= this.name;
    this.name = name;
    this.searchText = foldForSearch([name, !this.fromFirm && this.originalName, this.notes].filter(Boolean).join(' '));
  }
}
