import {
  type EntityClass,
  type EntityManager,
  type EntityName,
  type FilterQuery,
  type QueryOrderMap,
  raw,
} from '@mikro-orm/postgresql';
import { GraphQLError } from 'graphql';
import { Arg, ArgsType, type ClassType, Field, Int, ObjectType } from 'type-graphql';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '#common/limits';
import { isUuid } from '../platform/database';
import type { Reads } from '../platform/reads/reads';
import { Refusal } from '../platform/refusal';

@ArgsType()
export class PageArgs {
  @Field(() => Int, { nullable: true, description: `At most ${MAX_PAGE_SIZE}; ${DEFAULT_PAGE_SIZE} if left out.` })
  first?: number | null;

  @Field(() => String, { nullable: true })
  after?: string | null;
}

@ObjectType('PageInfo')
class PageInfo {
  @Field(() => Boolean)
  hasNextPage!: boolean;

  @Field(() => String, { nullable: true })
  endCursor!: string | null;
}

export interface Page<Node> {
  nodes: Node[];
  pageInfo: PageInfo;
  count(atMost?: number | null): Promise<number>;
}

export function connectionOf<Node extends object>(name: string, node: ClassType<Node>): ClassType<Page<Node>> {
  @ObjectType(`${name}Connection`)
  class Connection implements Page<Node> {
    @Field(() => [node])
    nodes!: Node[];

    @Field(() => PageInfo)
    pageInfo!: PageInfo;

    declare count: Page<Node>['count'];

    @Field(() => Int)
    totalCount(
      @Arg('atMost', () => Int, {
        nullable: true,
        description: 'Stops counting here, so that a long list costs no more.',
      })
      atMost?: number | null,
    ): Promise<number> {
      return this.count(atMost);
    }
  }
  return Connection;
}

const BAD_INPUT = { extensions: { code: 'BAD_USER_INPUT' } };

const invalid = (field: string, message: string): Refusal => new Refusal({ code: 'INVALID_INPUT', field, message });

export const invalidCursor = (): Refusal => invalid('after', '`after` must be the endCursor of a page.');

export function pageSize(first: PageArgs['first']): number {
  const size = first ?? DEFAULT_PAGE_SIZE;
  if (size < 0 || size > MAX_PAGE_SIZE) throw invalid('first', `\`first\` must be from 0 to ${MAX_PAGE_SIZE}.`);
  return size;
}

function olderThan(cursor: string, sortBy: string): object {
  const [time = '', id = ''] = Buffer.from(cursor, 'base64url').toString().split(' ');
  if (!/^\d{1,13}$/.test(time) || !isUuid(id)) throw invalidCursor();
  const at = new Date(Number(time));
  return { [sortBy]: { $lte: at }, $or: [{ [sortBy]: { $lt: at } }, { id: { $lt: id } }] };
}

/** A page's `count`. `known` is the length of a list that one page held whole, which needs no query. */
export function counter<Row extends object>(
  em: EntityManager,
  entity: EntityName<Row>,
  where: FilterQuery<Row>,
  known: number | false,
): Page<unknown>['count'] {
  return async (atMost) => {
    if (atMost != null && atMost < 0) throw new GraphQLError('`atMost` cannot be negative.', BAD_INPUT);
    if (known !== false) return Math.min(known, atMost ?? known);
    if (atMost == null) return em.count(entity, where);
    const rows = em
      .createQueryBuilder(entity)
      .select(raw('1'))
      .where(where as object)
      .limit(atMost);
    const counting = em.getKnex().count().from(rows.getKnexQuery().as('counted'));
    return Number((await em.execute<{ count: string }>(counting, [], 'get')).count);
  };
}

interface Listing<Row, Node> {
  where: FilterQuery<Row>[];
  /** A date property. Rows come newest first. */
  sortBy: keyof Row & string;
  populate?: (keyof Row & string)[];
  /** For a list that is part of a busy screen, and has nothing to populate. */
  reads?: Reads;
  /** Turns the whole page into nodes at once, so that anything more it needs takes one query and not one a row. */
  toNodes?: (rows: Row[]) => Node[] | Promise<Node[]>;
}

/** Pages by keyset, so a page costs the same however deep it is. The count runs only if it is asked for. */
export async function findPage<Row extends { id: string }, Node = Row>(
  em: EntityManager,
  entity: EntityClass<Row>,
  { where, sortBy, populate = [], reads, toNodes }: Listing<Row, Node>,
  { first, after }: PageArgs,
): Promise<Page<Node>> {
  const size = pageSize(first);
  const all = (conditions: unknown[]): FilterQuery<Row> => ({ $and: conditions }) as FilterQuery<Row>;
  // MikroORM cannot check property names against a row type that is still generic. `Listing` has checked them.
  const shape = { orderBy: { [sortBy]: 'desc', id: 'desc' } as QueryOrderMap<Row>, limit: size + 1 };
  const wanted = all(after ? [...where, olderThan(after, sortBy)] : where);
  const found: Row[] = await (reads?.find(entity, wanted, shape) ??
    em.find(entity, wanted, { ...shape, populate: populate as never }));
  const rows = found.slice(0, size);
  const last = rows.at(-1);
  return {
    nodes: toNodes ? await toNodes(rows) : (rows as unknown as Node[]),
    pageInfo: {
      hasNextPage: found.length > size,
      endCursor: last ? Buffer.from(`${Number(last[sortBy])} ${last.id}`).toString('base64url') : null,
    },
    count: counter(em, entity, all(where), !after && found.length <= size && found.length),
  };
}

/** The whole of a list, a page at a time, for an export. */
export async function* everyPage<Node>(list: (page: PageArgs) => Promise<Page<Node>>): AsyncGenerator<Node[]> {
  let after: string | null = null;
  do {
    const { nodes, pageInfo } = await list({ first: MAX_PAGE_SIZE, after });
    yield nodes;
    after = pageInfo.hasNextPage ? pageInfo.endCursor : null;
  } while (after);
}
