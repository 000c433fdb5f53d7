export interface SealedColumn {
  table: string;
  /** Where it is in a database that is backed up before it has been migrated. */
  formerTable?: string;
  /** A text column. */
  column: string;
  /** The unique column whose value follows the label in the context. */
  id: string;
}

/**
 * Every column that holds what the keyring seals, by the label that opens its context. Rotating the master key seals
 * these again and nothing else, so the keyring's types refuse a label that is not here.
 */
export const sealedColumns = {
  authenticator: { table: 'authenticator', column: 'sealed_secret', id: 'id' },
  file: { table: 'blob', formerTable: 'client_file', column: 'sealed_key', id: 'id' },
  mail: { table: 'mail', column: 'body', id: 'id' },
  reading: { table: 'client_file', column: 'reading', id: 'id' },
  secret: { table: 'firm_secret', column: 'sealed', id: 'name' },
} satisfies Record<string, SealedColumn>;

export type SealedLabel = keyof typeof sealedColumns;

/** A label, a space, and the row's id. */
export type SealedContext = `${SealedLabel} ${string}`;
