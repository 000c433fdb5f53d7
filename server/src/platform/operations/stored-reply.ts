import { type EntityManager, Utils, wrap } from '@mikro-orm/postgresql';

/** JSON in which an entity is only its table and id, so that no copy of a row outlives the row. */
export function storeReply(reply: object): string {
  return JSON.stringify(reply, function (this: Record<string, unknown>, key, json: unknown) {
    const value = this[key];
    if (value instanceof Date) return { $date: json };
    if (!Utils.isEntity<object>(value)) return json;
    const entity = wrap(value, true);
    return { $table: entity.__meta.tableName, id: entity.getPrimaryKey() };
  });
}

/** Takes what `storeReply` made, parsed. Each entity is read as it is now, and one that has been deleted is left out. */
export async function reviveReply(em: EntityManager, stored: unknown): Promise<unknown> {
  if (typeof stored !== 'object' || stored === null) return stored;
  if ('$date' in stored) return new Date(String(stored.$date));
  if ('$table' in stored && 'id' in stored) {
    const kind = Object.values(em.getMetadata().getAll()).find(({ tableName }) => tableName === stored.$table);
    const row = kind && (await em.findOne<{ id: string }, '*'>(kind.className, String(stored.id), { populate: ['*'] }));
    return row ?? undefined;
  }
  const entries: [string, unknown][] = [];
  for (const [key, value] of Object.entries(stored)) entries.push([key, await reviveReply(em, value)]);
  const kept = entries.filter(([, value]) => value !== undefined);
  return Array.isArray(stored) ? kept.map(([, value]) => value) : Object.fromEntries(kept);
}
