import type { ReactNode } from 'react';
import { listed } from '#common/text';
import { formatDate } from '#common/time';
import { type DestructionFragment, DestructionsDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { type Column, DataTable } from '../../ui/portal/data-table';
import { Detail } from '../../ui/portal/detail';
import { EmptyState } from '../../ui/portal/empty-state';
import { ExportButton } from '../../ui/portal/export-button';
import { Loaded } from '../../ui/portal/loaded';
import { Pager, usePaging } from '../../ui/portal/pager';
import { Panel } from '../../ui/portal/panel';

const COLUMNS: Column<DestructionFragment>[] = [
  {
    heading: 'Client',
    cell: ({ name, code }) => (
      <>
        {name}
        <Detail>{code}</Detail>
      </>
    ),
  },
  { heading: 'What went', cell: ({ contents }) => listed(contents) || 'Only their details' },
  { heading: 'Deactivated', kind: 'date', cell: ({ closedAt }) => formatDate(closedAt) },
  { heading: 'Erased', kind: 'date', cell: ({ erasedAt }) => formatDate(erasedAt) },
  { heading: 'By', cell: ({ erasedBy }) => erasedBy },
];

export function DestructionsPanel(): ReactNode {
  const paging = usePaging(null);
  const query = useLiveQuery(DestructionsDocument, paging.variables);
  const hasAny = Boolean(query.data?.destructions.totalCount);
  return (
    <Panel title="Record of Destruction" actions={hasAny && <ExportButton file="destructions.csv" />}>
      <Loaded query={query} what="the record">
        {({ destructions }) =>
          hasAny ? (
            <>
              <DataTable label="Record of destruction" columns={COLUMNS} rows={destructions.nodes} />
              <Pager paging={paging} page={destructions} />
            </>
          ) : (
            <EmptyState title="Nobody has been erased" />
          )
        }
      </Loaded>
    </Panel>
  );
}
