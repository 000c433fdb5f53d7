import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { formatCount } from '#common/text';

export interface Paging {
  /** Spread into the query's variables. */
  variables: { first: number; after?: string };
  cursors: string[];
  setCursors: (cursors: string[]) => void;
}

/** One page at a time, so that a refresh costs the same however far one has read. A new filter goes back to the first. */
export function usePaging(filter: unknown, first = 50): Paging {
  const key = JSON.stringify(filter);
  const [state, setState] = useState({ key, cursors: [] as string[] });
  if (state.key !== key) setState({ key, cursors: [] });
  const cursors = state.key === key ? state.cursors : [];
  return {
    variables: { first, after: cursors.at(-1) },
    cursors,
    setCursors: (next) => setState({ key, cursors: next }),
  };
}

interface PagerProps {
  paging: Paging;
  page: { nodes: unknown[]; totalCount: number; pageInfo: { hasNextPage: boolean; endCursor?: string | null } };
  /** The whole list's length in words, where `totalCount` is not all of it. */
  total?: string;
}

export function Pager({ paging: { variables, cursors, setCursors }, page, total }: PagerProps): ReactNode {
  const { hasNextPage, endCursor } = page.pageInfo;
  // A later page empties when its last row is dealt with. The rows before it are still there.
  const isSpent = cursors.length > 0 && page.nodes.length === 0;
  const goBack = useEffectEvent(() => setCursors(cursors.slice(0, -1)));
  useEffect(() => void (isSpent && goBack()), [isSpent]);
  if (cursors.length === 0 && !hasNextPage) return null;
  const before = cursors.length * variables.first;
  const next = hasNextPage && endCursor !== variables.after ? endCursor : null;
  return (
    <Group gap={8}>
      <Text size="sm" c="dimmed" mr="auto" role="status">
        {page.nodes.length > 0 &&
          `${formatCount(before + 1)} to ${formatCount(before + page.nodes.length)} of ${total ?? formatCount(page.totalCount)}`}
      </Text>
      <Button variant="outline" disabled={cursors.length === 0} onClick={() => setCursors(cursors.slice(0, -1))}>
        Previous
      </Button>
      <Button variant="outline" disabled={!next} onClick={() => next && setCursors([...cursors, next])}>
        Next
      </Button>
    </Group>
  );
}
