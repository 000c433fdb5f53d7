import type { EntityManager } from '@mikro-orm/postgresql';
import type { Viewer } from '../../../graphql/context';
import type { Platform } from '../../../platform/platform';
import type { AuditServices } from '../../audit';
import type { BillingServices } from '../../billing';
import type { Client } from '../../clients';
import type { DocumentsServices } from '../../documents';

export type Sources = AuditServices & BillingServices & DocumentsServices;

export interface Gathering {
  platform: Platform;
  use: Sources;
  em: EntityManager;
  client: Client;
  /** Whom the export is for. In a copy for the client it is no member of staff, even if one asked for it. */
  reader: Viewer;
}

/** One file of the export, and its line in the index. */
export type Entry = { folder: string[]; name: string; about: string; date?: Date; sha256?: string } & (
  | { open(): AsyncIterable<Buffer | string> | Promise<Buffer> }
  | { text: string }
  /** Why it is only named in the index. */
  | { leftOut: string }
);

export type Section = (gathering: Gathering) => Promise<Entry[]>;

/** Text that Notepad opens properly. A line that is null or false is left out. */
export const textOf = (lines: (string | null | undefined | false)[]): string =>
  `\uFEFF${lines.filter((line) => typeof line === 'string').join('\n')}\n`.replace(/\r?\n/g, '\r\n');
