import * as z from 'zod';
import { MIB } from '#common/limits';

// Format 1 of a backup. docs/backup-formats.md describes it, and it must open for ever.
export const MAGIC = 'QSB';
export const FORMAT = '1';
export const MAX_HEADER_BYTES = 4096;
export const MAX_RECORD_BYTES = 128 * MIB;

/** Authenticated with each record, so that none can be moved, dropped or taken from another archive. */
export const recordContext = (headerDigest: Buffer, index: number): string =>
  `QSB1:${headerDigest.toString('hex')}:${index}`;

export const ARCHIVE_KEY_CONTEXT = 'QSB1:key';

export const headerSchema = z.object({
  release: z.string(),
  createdAt: z.iso.datetime(),
  keyId: z.string().regex(/^[0-9a-f]{16}$/),
  /** The archive's own key, encrypted under that master key. */
  archiveKey: z.base64(),
  /** The master key itself, when trial mode generated it. */
  trialKey: z.string().optional(),
});

export type Header = z.infer<typeof headerSchema>;

// These become paths, and anyone can make an archive that carries its own key.
const pathSegment = z.string().regex(/^\w[\w-]+$/);

export const recordSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('object'), folder: pathSegment, name: pathSegment }),
  z.object({ kind: z.literal('rows'), table: z.string(), columns: z.array(z.string()) }),
  z.object({
    kind: z.literal('jobs'),
    jobs: z.array(z.object({ queue: z.string(), data: z.looseObject({}), dueAtMs: z.number() })),
  }),
  z.object({
    kind: z.literal('end'),
    migrations: z.array(z.string()),
    sequences: z.record(z.string(), z.string().regex(/^-?\d+$/)),
    files: z.int(),
    /** Objects, as `folder/name`, that were copied and then released before the database was read. */
    unused: z.array(z.string()),
    /** Objects that the database names, and that storage had already lost. */
    missing: z.array(z.string()),
    /** Old master keys that still seal something here, so that one key is all that a backup needs. */
    oldKeys: z.array(z.string()),
    sessionSecretHash: z.string(),
    trialSessionSecret: z.string().optional(),
  }),
]);

export type RecordHead = z.infer<typeof recordSchema>;
export type HeadOf<Kind> = Extract<RecordHead, { kind: Kind }>;
export type Manifest = HeadOf<'end'>;

/** Where a backup's records go: an archive, or the series that the app keeps. */
export interface RecordSink {
  /** The body of `rows` is one buffer a line. */
  add(head: RecordHead, body?: Buffer[]): Promise<void>;
  /** Returns what drops every record added from now on. */
  mark(): Promise<() => Promise<void>>;
}

export interface RecordSource {
  header: Omit<Header, 'archiveKey'>;
  masterKey: string;
  /** From the first record to the one that ends the backup. It may be called again. */
  records(): AsyncGenerator<ArchiveRecord>;
}

export interface ArchiveRecord {
  head: RecordHead;
  body: Buffer;
}
