/** Every store that can hold something unsent. Named apart from their code, so that a public page can ask about them. */
export const UNSENT_STORES = {
  actions: { database: 'outbox', store: 'actions' },
  encrypted: { database: 'outbox', store: 'encrypted' },
  // Release 0.1.0's, which the outbox empties.
  oldFiles: { database: 'uploads', store: 'files' },
  oldMessages: { database: 'messages', store: 'unsent' },
} as const;

/** Opening a database to find out would create it. It is true where the browser cannot say. */
export async function mayExist(database: string): Promise<boolean> {
  return !indexedDB.databases || (await indexedDB.databases()).some(({ name }) => name === database);
}
