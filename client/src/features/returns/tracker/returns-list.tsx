import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { formatCount, plural } from '#common/text';
import type { ReturnFilter, ReturnsTableQuery } from '../../../gql/graphql';
import { Pager, type Paging } from '../../../ui/portal/pager';
import { useSelection } from '../../../ui/portal/use-selection';
import { ReturnsTable } from './returns-table';
import { useChanges } from './use-changes';
import type { StageName } from './use-choices';

interface ReturnsListProps {
  page: ReturnsTableQuery['taxReturns'];
  paging: Paging;
  filter: ReturnFilter;
  nameOf: StageName;
  empty: ReactNode;
  /** Shown while nothing is selected. */
  tools?: ReactNode;
}

/** A page of returns, and what can be done to those that are selected. */
export function ReturnsList({ page, paging, filter, nameOf, empty, tools }: ReturnsListProps): ReactNode {
  const { nodes, totalCount } = page;
  const selection = useSelection(nodes);
  const rows = nodes.filter(({ id }) => selection.ids.includes(id));
  // "All that match" holds only for the filter under which it was chosen, and while its whole page stays ticked.
  const [allOf, setAllOf] = useState<string>();
  const isWholePage = rows.length > 0 && rows.length === nodes.length;
  if (allOf && !isWholePage) setAllOf(undefined);
  const isAll = allOf === JSON.stringify(filter);
  const changes = useChanges(selection.clear);
  const count = isAll ? totalCount : rows.length;
  return (
    <>
      {changes.shown}
      {nodes.length === 0 ? (
        empty
      ) : (
        <>
          <Group gap={8} mih={36}>
            <Text size="sm" c="dimmed" role="status">
              {count > 0 ? `${formatCount(count)} selected` : plural(totalCount, 'return')}
            </Text>
            {isWholePage && count < totalCount && (
              <Button size="sm" variant="subtle" onClick={() => setAllOf(JSON.stringify(filter))}>
                Select all {formatCount(totalCount)}
              </Button>
            )}
            <Group gap={8} ml="auto">
              {count > 0
                ? changes.buttons({ ...(isAll ? { filter } : { rows }), words: plural(count, 'return') })
                : tools}
            </Group>
          </Group>
          <ReturnsTable returns={nodes} nameOf={nameOf} selection={selection} oneClient={Boolean(filter.clientId)} />
        </>
      )}
      <Pager paging={paging} page={page} />
    </>
  );
}
