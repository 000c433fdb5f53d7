import type { EntityClass, EntityManager, EntityProperty, FilterQuery } from '@mikro-orm/postgresql';
import DataLoader from 'dataloader';
import type { Database } from '../database';
import { type Question, sqlFor } from './written-sql';

interface Answer {
  rows: Record<string, unknown>[];
  /** Shared by one statement's rows, so that the clients which they name are loaded together. */
  em: EntityManager;
}

function valueOf(em: EntityManager, { runtimeType, targetMeta }: EntityProperty, stored: unknown): unknown {
  if (stored === null) return null;
  if (targetMeta) return em.getReference(targetMeta.class, stored as never);
  return runtimeType === 'Date' ? new Date(stored as string) : stored;
}

/**
 * One viewer's reads, outside any transaction. Those that are asked for together go to the database as one statement.
 * Rows travel as JSON, so this is not for bytes.
 */
export class Reads {
  private readonly loader = new DataLoader((queries: readonly string[]) => this.run(queries), {
    cache: false,
    maxBatchSize: 50,
  });

  constructor(private readonly db: Database) {}

  /** Runs `?` SQL. */
  async rows<Row>(sql: string, values: unknown[]): Promise<Row[]> {
    return (await this.loader.load(this.db.orm.em.getPlatform().formatQuery(sql, values))).rows as Row[];
  }

  async totals<Row extends object, Totals>(
    entity: EntityClass<Row>,
    where: FilterQuery<Row>,
    columns: string,
  ): Promise<Totals> {
    return (await this.ask(entity, { where, columns })).rows[0] as Totals;
  }

  async count<Row extends object>(entity: EntityClass<Row>, where: FilterQuery<Row>): Promise<number> {
    return (await this.totals<Row, { count: number }>(entity, where, 'count(*)')).count;
  }

  /** Copies to show. The ORM does not track them, so they cannot be changed or populated. */
  async find<Row extends object>(
    entity: EntityClass<Row>,
    where: FilterQuery<Row>,
    shape: Pick<Question<Row>, 'orderBy' | 'limit'>,
  ): Promise<Row[]> {
    const { rows, em } = await this.ask(entity, { where, ...shape });
    const { props } = em.getMetadata<object>(entity);
    return rows.map((row) => {
      const copy: Record<string, unknown> = {};
      for (const property of props) {
        const stored = row[property.fieldNames?.[0] ?? ''];
        if (stored !== undefined) copy[property.name] = valueOf(em, property, stored);
      }
      return Object.setPrototypeOf(copy, entity.prototype);
    });
  }

  private ask<Row extends object>(entity: EntityClass<Row>, question: Question<Row>): Promise<Answer> {
    return this.loader.load(sqlFor(this.db.orm.em, entity, question));
  }

  private async run(queries: readonly string[]): Promise<Answer[]> {
    const columns = queries.map((sql, at) => `(select json_agg(found) from (${sql}) found) as "${at}"`);
    const [row] = (await this.db.query(`select ${columns.join(', ')}`)).rows;
    const em = this.db.em();
    return queries.map((_, at) => ({ rows: row[at] ?? [], em }));
  }
}
