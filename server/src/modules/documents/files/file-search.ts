import type { FilterQuery } from '@mikro-orm/core';
import type { EntityManager } from '@mikro-orm/postgresql';
import { searchWords } from '#common/text';
import type { Viewer } from '../../../graphql/context';
import { searchConditions } from '../../../graphql/search';
import { idOrNone } from '../../../platform/database';
import type { WordIndex } from '../reading/word-index';
import { type ClientFile, TROUBLED } from './file.entity';
import type { FileFilter } from './file.types';

type Where = FilterQuery<ClientFile>;

/** The owners are found first, because a condition across the join could use no index, and would read every file. */
async function ownersNamed(em: EntityManager, patterns: string[]): Promise<string[][]> {
  const sql = `select array(select id::text from client where search_text like pattern) as ids
    from unnest(array[?]) with ordinality word (pattern, place) order by place`;
  return (await em.execute<{ ids: string[] }[]>(sql, [patterns])).map(({ ids }) => ids);
}

/** Each word may be in a file's name and notes. For staff it may also be in the document, or in its owner's name. */
async function searched(em: EntityManager, index: WordIndex, viewer: Viewer, filter: FileFilter): Promise<Where[]> {
  const likes = searchConditions(filter.search);
  if (!viewer.isAdmin || likes.length === 0) return likes.map((searchText) => ({ searchText }));
  // Within one client, every file would match that client's name.
  const owners = filter.clientId
    ? []
    : await ownersNamed(
        em,
        likes.map(({ $like }) => $like),
      );
  const inside = await index.hashesToFind(searchWords(filter.search ?? ''));
  return likes.map((searchText, at) => {
    const [owner = [], hashes = []] = [owners[at], inside[at]];
    const ways = [{ searchText }, owner.length > 0 && { owner }, hashes.length > 0 && { words: { $contains: hashes } }];
    return { $or: ways.filter(Boolean) } as Where;
  });
}

export async function matching(
  em: EntityManager,
  index: WordIndex,
  viewer: Viewer,
  filter: FileFilter,
): Promise<Where[]> {
  const { clientId, category, taxYear, reviewed } = filter;
  const where = await searched(em, index, viewer, filter);
  if (clientId) where.push({ owner: idOrNone(clientId) });
  if (category) where.push({ category });
  if (taxYear != null) where.push({ taxYear });
  if (reviewed != null) where.push({ reviewedAt: reviewed ? { $ne: null } : null });
  if (filter.troubled) where.push(TROUBLED);
  return where;
}
