import type { Database } from '../platform/database';
import type { Storage } from '../platform/storage/storage';
import { isSample } from './sample-ids';

const FOREIGN_KEY_VIOLATION = '23503';

const TABLES = ['invoice', 'message', 'reminder', 'enquiry', 'document_request'];

/** Takes the sample practice away, and nothing that a person added to it. Safe to repeat. */
export async function removeSamples(db: Database, storage: Storage): Promise<void> {
  const idsIn = async (table: string): Promise<string[]> =>
    (await db.query(`select id from ${table} where ${isSample('id')}`)).rows.map(({ id }) => id);
  for (const id of await idsIn('client_file')) await storage.removeFolder(id);
  for (const table of [...TABLES, 'client_file', 'blob'])
    await db.query(`delete from ${table} where ${isSample('id')}`);
  for (const id of await idsIn('account')) {
    // A sample client that someone's own record names has to stay.
    await db.query('delete from account where id = $1', [id]).catch(async (error: { code?: string }) => {
      if (error.code !== FOREIGN_KEY_VIOLATION) throw error;
      await db.query('update account set deactivated_at = coalesce(deactivated_at, now()) where id = $1', [id]);
    });
  }
}
