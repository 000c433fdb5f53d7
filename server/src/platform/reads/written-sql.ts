import { type EntityClass, type EntityManager, type QueryOrderMap, raw } from '@mikro-orm/postgresql';
import { LRUCache } from 'lru-cache';
import { MIB } from '#common/limits';

export interface Question<Row = object> {
  where: unknown;
  /** SQL, which must hold nothing that a person typed. Without it, every column that is not lazy. */
  columns?: string;
  orderBy?: QueryOrderMap<Row>;
  limit?: number;
}

interface Written {
  sql: string;
  params: readonly unknown[];
  /** For each parameter, which of the question's instants it is, or -1. */
  instantAt: number[];
}

// Every open portal asks the same few questions every 25 seconds, and writing their SQL costs more than running it.
const remembered = new LRUCache<string, Written>({
  maxSize: 4 * MIB,
  sizeCalculation: ({ sql }, key) => sql.length + 2 * key.length,
});

/** The question as text, with its instants taken out. Null if it holds something, such as an entity, that text would not tell apart. */
function keyOf(value: unknown, instants: string[]): string | null {
  if (value instanceof Date) return `@${instants.push(value.toISOString())}`;
  if (typeof value !== 'object' || value === null)
    return typeof value === 'string' ? JSON.stringify(value) : String(value);
  if (!Array.isArray(value) && value.constructor !== Object) return null;
  const parts = Object.entries(value).map(([name, each]) => [name, keyOf(each, instants)]);
  if (parts.some(([, key]) => key === null)) return null;
  return Array.isArray(value) ? `[${parts.join()}]` : `{${parts.join()}}`;
}

function write(em: EntityManager, entity: EntityClass<object>, question: Question, instants: string[]): Written {
  const { where, columns, orderBy = {}, limit } = question;
  const stored = em
    .getMetadata(entity)
    .props.flatMap(({ name, lazy, fieldNames }) => (lazy || !fieldNames ? [] : name));
  const query = em
    .fork()
    .createQueryBuilder(entity)
    .select(columns ? raw(columns) : stored);
  const { sql, bindings: params } = query
    .where(where as object)
    .orderBy(orderBy)
    .limit(limit)
    .getKnexQuery()
    .toSQL();
  return {
    sql,
    params,
    instantAt: params.map((param) => (param instanceof Date ? instants.indexOf(param.toISOString()) : -1)),
  };
}

/** The ORM's own SQL for a question, so that a condition from `scope(viewer)` means here what it does everywhere. */
export function sqlFor<Row extends object>(
  em: EntityManager,
  entity: EntityClass<Row>,
  question: Question<Row>,
): string {
  const instants: string[] = [];
  const key = keyOf([entity.name, question], instants);
  const known = key && remembered.get(key);
  const written = known || write(em, entity, question as Question, instants);
  const { sql, params, instantAt } = written;
  // Two instants that happen to be equal could not be told apart the next time.
  if (key && !known && instants.every((_, at) => instantAt.includes(at))) remembered.set(key, written);
  return em.getPlatform().formatQuery(
    sql,
    params.map((param, at) => instants[instantAt[at] ?? -1] ?? param),
  );
}
