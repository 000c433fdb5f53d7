import type { Database, Transaction } from '../../../platform/database';

export interface ForeignKey {
  child: string;
  /** Quoted, and joined by commas. */
  columns: string;
  parent: string;
  parentColumns: string;
  /** The child outlives its parent, so it is not the parent's own. */
  isLoose: boolean;
}

/** By table, the SQL condition that picks the rows which hang from the ids in `$1`. */
export type Reach = Map<string, string>;

const columnsSql = (table: string, numbers: string): string =>
  `(select string_agg(quote_ident(attname), ',' order by place)
    from unnest(${numbers}) with ordinality listed (attnum, place) join pg_attribute using (attnum) where attrelid = ${table})`;

const FOREIGN_KEYS = `
  select child.relname as child, ${columnsSql('conrelid', 'conkey')} as columns, parent.relname as parent,
    ${columnsSql('confrelid', 'confkey')} as "parentColumns", confdeltype in ('n', 'd') as "isLoose"
  from pg_constraint join pg_class child on child.oid = conrelid join pg_class parent on parent.oid = confrelid
  where contype = 'f' and connamespace = current_schema()::regnamespace order by conname`;

export const readForeignKeys = async (db: Database, tx?: Transaction): Promise<ForeignKey[]> =>
  (await db.query(FOREIGN_KEYS, [], tx)).rows;

/**
 * Walks the foreign keys down from `root`, so that a table which is added later is found by itself. A table that names
 * the root is judged by that alone: one client's row that points into another's is not the other's. The database then
 * refuses the purge, sooner than lose it.
 */
export function reachOf(root: string, keys: ForeignKey[], except: Iterable<string> = []): Reach {
  const barred = new Set([root, ...except]);
  const owning = keys.filter(({ child, isLoose }) => !isLoose && !barred.has(child));
  function conditionFor(table: string, path: string[]): string | null {
    if (table === root) return 'id = any($1)';
    const own = owning.filter(({ child, parent }) => child === table && ![...path, table].includes(parent));
    const direct = own.filter(({ parent }) => parent === root);
    const ways = (direct.length > 0 ? direct : own).flatMap(({ columns, parent, parentColumns }) => {
      const above = conditionFor(parent, [...path, table]);
      return above ? `(${columns}) in (select ${parentColumns} from "${parent}" where ${above})` : [];
    });
    return ways.length > 0 ? `(${ways.join(' or ')})` : null;
  }
  const reach: Reach = new Map();
  for (const table of new Set([root, ...owning.map(({ child }) => child)])) {
    const condition = conditionFor(table, []);
    if (condition) reach.set(table, condition);
  }
  return reach;
}
