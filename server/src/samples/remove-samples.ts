import type { Database } from '../platform/database';
import type { Storage } from '../platform/storage/storage';
import { isSample } from './sample-ids';

const FOREIGN_KEY_VIOLATION = '23503';

// A sample file stays if someone has sent it for signing, or recorded it as a signed paper.
const IS_FREE = `id not in (select original_id from signature_request where original_id is not null
  union all select paper_file_id from signer where paper_file_id is not null)`;

const TABLES = [
  'ledger_entry',
  'invoice_draft',
  'invoice_schedule',
  'saved_service',
  'invoice',
  'message',
  'reminder',
  'enquiry',
  'document_request',
];

/** Takes the sample practice away, and nothing that a person added to it. Safe to repeat. */
export async function removeSamples(db: Database, storage: Storage): Promise<void> {
  const idsIn = async (table: string, also = 'true'): Promise<string[]> =>
    (await db.query(`select id from ${table} where ${isSample('id')} and ${also}`)).rows.map(({ id }) => id);
  for (const table of ['signer', 'signature_request']) await db.query(`delete from ${table} where ${isSample('id')}`);
  for (const id of await idsIn('client_file', IS_FREE)) await storage.removeFolder(id);
  for (const table of TABLES) await db.query(`delete from ${table} where ${isSample('id')}`);
  for (const table of ['client_file', 'blob'])
    await db.query(`delete from ${table} where ${isSample('id')} and ${IS_FREE}`);
  for (const id of await idsIn('tax_return')) {
    await db.query('delete from tax_return where id = $1', [id]).catch((error: { code?: string }) => {
      if (error.code !== FOREIGN_KEY_VIOLATION) throw error;
    });
  }
  await db.query(`delete from tax_profile where ${isSample('id')}`);
  await db.query(`update tax_return set stage = 'NOT_FILING' where filed_on is null and ${isSample('client_id')}`);
  // A sample client or login that someone's own record names has to stay.
  const removeOrShut = async (table: string, id: string, first = ''): Promise<void> => {
    await db.query(`${first} delete from ${table} where id = $1`, [id]).catch(async (error: { code?: string }) => {
      if (error.code !== FOREIGN_KEY_VIOLATION) throw error;
      await db.query(`update ${table} set deactivated_at = coalesce(deactivated_at, now()) where id = $1`, [id]);
    });
  };
  await db.query(`update client set assignee_id = null where ${isSample('assignee_id')}`);
  await db.query(`delete from session where ${isSample('account_id')}`);
  for (const id of await idsIn('client'))
    await removeOrShut('client', id, 'with access as (delete from client_access where client_id = $1)');
  for (const id of await idsIn('account')) await removeOrShut('account', id);
}
