import { type FilterQuery, raw } from '@mikro-orm/core';
import type { EntityManager, QueryBuilder } from '@mikro-orm/postgresql';
import * as z from 'zod';
import { daysAfter } from '#common/due-dates';
import { allStages, isOpen, openStages, type Stage } from '#common/returns/stages';
import { dayOf } from '#common/time';
import { invalidCursor, type Page, type PageArgs, pageSize } from '../../../graphql/pagination';
import { searchConditions } from '../../../graphql/search';
import { idOrNone } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { type Reader, scope } from '../../clients';
import { STUCK_AFTER_DAYS } from '../settings/settings.entity';
import { IS_OPEN, TaxReturn } from './return.entity';
import type { ReturnFilter, ReturnSort, ReturnView } from './return.inputs';
import type { ReturnCounts } from './return.types';

type Key = [sql: string, type: 'date' | 'text' | 'uuid'];

const [FILE_BY, NAME, ID]: [Key, Key, Key] = [
  ['r.file_by', 'date'],
  ['r.sort_name', 'text'],
  ['r.id', 'uuid'],
];

const ASSIGNEE = "(select lower(concat_ws(' ', first_name, last_name, email)) from account where id = r.assignee_id)";

const ORDERS: Record<ReturnSort, Key[]> = {
  FILE_BY: [FILE_BY, NAME, ID],
  PAY_BY: [["coalesce(r.pay_by, '2999-12-31')", 'date'], NAME, ID],
  CLIENT: [NAME, FILE_BY, ID],
  KIND: [['r.kind', 'text'], FILE_BY, NAME, ID],
  STAGE: [[`chr(96 + array_position('{${allStages.join()}}', r.stage))`, 'text'], FILE_BY, NAME, ID],
  ASSIGNEE: [[`coalesce(${ASSIGNEE}, '')`, 'text'], FILE_BY, NAME, ID],
};

const VALUES = { date: z.iso.date().regex(/^2/), text: z.string().regex(/^[^\0]*$/u), uuid: z.guid() };

function valuesIn(cursor: string, keys: Key[]): string[] {
  try {
    const values: unknown[] = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    return keys.map(([, type], at) => VALUES[type].parse(values[at]));
  } catch {
    throw invalidCursor();
  }
}

/** What narrows the open returns to each view. The values are ours, and never a request's. */
function viewsOf({ id }: Reader, today: string): Record<ReturnView, string> {
  const week = `between '${today}' and '${daysAfter(today, 7)}'`;
  return {
    OPEN: 'true',
    MINE: `r.assignee_id = '${idOrNone(id)}'`,
    DUE_SOON: `(r.file_by ${week} or r.pay_by ${week})`,
    OVERDUE: `r.file_by < '${today}'`,
    STUCK: `r.idle_since <= (select date '${today}' - ${STUCK_AFTER_DAYS})`,
  };
}

/** Reads returns for staff. */
export class TableService {
  constructor(private readonly platform: Platform) {}

  private views(viewer: Reader): Record<ReturnView, string> {
    return viewsOf(viewer, dayOf(this.platform.clock.now()));
  }

  private matching(em: EntityManager, viewer: Reader, filter: ReturnFilter): QueryBuilder<TaxReturn> {
    const { view, stage, kind, taxYear, assigneeId, clientId, search } = filter;
    const where: FilterQuery<TaxReturn>[] = searchConditions(search).map((searchText) => ({ client: { searchText } }));
    where.push(scope(viewer).sees('client'));
    if (stage) where.push({ stage });
    if (kind) where.push({ kind });
    if (taxYear) where.push({ taxYear });
    if (assigneeId) where.push({ assignee: assigneeId === 'none' ? null : idOrNone(assigneeId) });
    if (clientId) where.push({ client: idOrNone(clientId) });
    const query = em.createQueryBuilder(TaxReturn, 'r').where({ $and: where });
    if (view) query.andWhere(`${IS_OPEN} and ${this.views(viewer)[view]}`);
    return query as unknown as QueryBuilder<TaxReturn>;
  }

  async list(viewer: Reader, filter: ReturnFilter, { first, after }: PageArgs): Promise<Page<TaxReturn>> {
    const [em, size, keys] = [this.platform.db.em(), pageSize(first), ORDERS[filter.sort ?? 'FILE_BY']];
    const columns = keys.map(([sql]) => sql);
    const query = this.matching(em, viewer, filter)
      .select(['r.*', raw(`json_build_array(${columns.join()})::text as place`)])
      .getKnexQuery()
      .orderByRaw(columns.map((sql) => `${sql} ${filter.descending ? 'desc' : 'asc'}`).join())
      .limit(size + 1);
    const beyond = `(${columns.join()}) ${filter.descending ? '<' : '>'} (${keys.map(([, type]) => `?::${type}`).join()})`;
    if (after) query.andWhereRaw(beyond, valuesIn(after, keys));
    const found = await em.execute<{ place: string }[]>(query);
    const rows = found.slice(0, size);
    const last = rows.at(-1);
    const isWhole = !after && found.length <= size;
    return {
      nodes: rows.map(({ place: _place, ...row }) => em.map(TaxReturn, row)),
      pageInfo: {
        hasNextPage: found.length > size,
        endCursor: last ? Buffer.from(last.place).toString('base64url') : null,
      },
      count: async (atMost) =>
        Math.min(isWhole ? found.length : await this.count(em, viewer, filter), Math.max(0, atMost ?? Infinity)),
    };
  }

  private async count(em: EntityManager, viewer: Reader, filter: ReturnFilter): Promise<number> {
    const query = this.matching(em, viewer, filter).select(raw('count(*)::integer as count'));
    return (await query.execute<{ count: number }>('get', false)).count;
  }

  async idsOf(tx: EntityManager, viewer: Reader, filter: ReturnFilter, most: number): Promise<string[]> {
    const query = this.matching(tx, viewer, filter).select('r.id').getKnexQuery().limit(most);
    return (await tx.execute<{ id: string }[]>(query)).map(({ id }) => id);
  }

  find(viewer: Reader, id: string): Promise<TaxReturn | null> {
    return this.platform.db.em().findOne(TaxReturn, { id: idOrNone(id), ...scope(viewer).sees('client') });
  }

  /** One statement. Finished returns pile up year on year, so they are counted only for one year or one client. */
  async counts(viewer: Reader, filter: ReturnFilter): Promise<ReturnCounts> {
    const isBounded = Boolean(filter.taxYear || filter.clientId);
    const views = Object.entries(this.views(viewer));
    const tallies = views.map(([name, sql]) => `(count(*) filter (where ${sql}))::integer as "${name}"`);
    const rows = await this.matching(this.platform.db.em(), viewer, {
      ...filter,
      stage: null,
      view: isBounded ? null : 'OPEN',
    })
      .select(['r.stage', raw(tallies.join())])
      .groupBy('r.stage')
      .execute<(Record<ReturnView, number> & { stage: Stage })[]>('all', false);
    const total = (view: ReturnView): number => rows.reduce((sum, row) => sum + (isOpen(row.stage) ? row[view] : 0), 0);
    const inStage = (stage: Stage): number =>
      rows.find((row) => row.stage === stage)?.[isOpen(stage) ? (filter.view ?? 'OPEN') : 'OPEN'] ?? 0;
    return {
      stages: (isBounded ? allStages : openStages).map((stage) => ({ stage, count: inStage(stage) })),
      open: total('OPEN'),
      mine: total('MINE'),
      dueSoon: total('DUE_SOON'),
      overdue: total('OVERDUE'),
      stuck: total('STUCK'),
    };
  }

  /** Each tax year from the newest that has a return back to the oldest. */
  async years(viewer: Reader): Promise<number[]> {
    const { least, most } = await this.matching(this.platform.db.em(), viewer, {})
      .select(raw('min(r.tax_year) as least, max(r.tax_year) as most'))
      .execute<{ least: number | null; most: number | null }>('get', false);
    return least && most ? Array.from({ length: most - least + 1 }, (_, back) => most - back) : [];
  }
}
