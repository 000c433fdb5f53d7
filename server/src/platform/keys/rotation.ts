import type { Transaction } from '../database';
import { StartupError } from '../errors';
import type { Stores } from '../platform';
import { countSealed, sealedBy } from './key-census';
import { sealedColumns, type SealedContext, type SealedLabel } from './sealed-columns';

type Keyed = Pick<Stores, 'db' | 'keyring'>;

export interface Resealed {
  count: number;
  /** Values that their own key does not open. They are left as they are. */
  damaged: SealedContext[];
}

const PAGE = 200;

/** The database's clock, since servers' own may disagree about which of them started last. */
export async function noteKeyInUse({ db, keyring }: Keyed): Promise<void> {
  const sql = 'insert into key_use values ($1, now()) on conflict (key_id) do update set started_at = now()';
  await db.query(sql, [keyring.currentId]);
}

async function* underOldKeys(
  { db, keyring }: Keyed,
  label: SealedLabel,
  tx?: Transaction,
): AsyncGenerator<{ key: string; sealed: string }> {
  const { table, column, id } = sealedColumns[label];
  const oldIds = keyring.ids.filter((known) => known !== keyring.currentId);
  for (let after: string[] = []; ;) {
    const { rows } = await db.query(
      `select t."${id}"::text as key, "${column}" as sealed from "${table}" t
       where ${sealedBy(column)} = any($1) ${after.length > 0 ? `and t."${id}" > $2` : ''}
       order by t."${id}" limit ${PAGE}`,
      [oldIds, ...after],
      tx,
    );
    yield* rows;
    if (rows.length < PAGE) return;
    after = [rows[PAGE - 1].key];
  }
}

/**
 * Seals under the current key whatever an older one sealed. Each row is changed alone, and only if it is still as it
 * was read, so this cannot deadlock with the app or bring back the key of a file withdrawn meanwhile.
 */
export async function reseal(stores: Keyed, tx?: Transaction): Promise<Resealed> {
  const { db, keyring } = stores;
  const done: Resealed = { count: 0, damaged: [] };
  for (const label of Object.keys(sealedColumns) as SealedLabel[]) {
    const { table, column, id } = sealedColumns[label];
    for await (const { key, sealed } of underOldKeys(stores, label, tx)) {
      const context: SealedContext = `${label} ${key}`;
      let plain: Buffer;
      try {
        plain = keyring.open(sealed, context);
      } catch {
        done.damaged.push(context);
        continue;
      }
      const swap = `update "${table}" set "${column}" = $1 where "${id}" = $2 and "${column}" = $3`;
      done.count += (await db.query(swap, [keyring.seal(plain, context), key, sealed], tx)).rowCount ?? 0;
    }
  }
  return done;
}

/** `left` counts what old keys still seal afterwards. Safe to interrupt, and to repeat. */
export async function rotateKey(stores: Keyed): Promise<Resealed & { left: number }> {
  const { db, keyring } = stores;
  const [latest] = (await db.query('select key_id from key_use order by started_at desc limit 1')).rows;
  if (latest && latest.key_id !== keyring.currentId) {
    throw new StartupError(
      `The app last started with master key ${latest.key_id}, and could not open what ${keyring.currentId} seals. ` +
        'Start it with the new MASTER_KEY first.',
    );
  }
  const done = await reseal(stores);
  const old = (await countSealed(db)).filter(({ id }) => id !== keyring.currentId && keyring.ids.includes(id));
  return { ...done, left: old.reduce((sum, { count }) => sum + count, 0) };
}
