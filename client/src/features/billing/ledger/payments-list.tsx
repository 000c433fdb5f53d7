import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { formatShortDay } from '#common/time';
import { type EntryFragment, LedgerEntriesDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { EmptyState } from '../../../ui/portal/empty-state';
import { Loaded } from '../../../ui/portal/loaded';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { Panel } from '../../../ui/portal/panel';
import { isReversible, ReverseDialog } from './correction-dialogs';
import { EntryAmount, EntryName, whereTo } from './entry-rows';

export function PaymentsList({ clientId }: { clientId?: string }): ReactNode {
  const paging = usePaging(clientId, 25);
  const query = useLiveQuery(LedgerEntriesDocument, { filter: { clientId }, ...paging.variables });
  const [reversing, setReversing] = useState<EntryFragment>();
  const columns: Column<EntryFragment>[] = [
    { heading: 'Entry', cell: (entry) => <EntryName entry={entry} /> },
    { heading: 'Date', kind: 'date', cell: ({ day }) => formatShortDay(day) },
    ...(clientId ? [] : [{ heading: 'Client', cell: ({ clientName }: EntryFragment) => clientName }]),
    { heading: 'Invoice', kind: 'date', cell: whereTo },
    { heading: 'Amount', kind: 'figure', cell: (entry) => <EntryAmount entry={entry} /> },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (entry) =>
        isReversible(entry) && (
          <Button variant="subtle" size="sm" onClick={() => setReversing(entry)}>
            Reverse
          </Button>
        ),
    },
  ];
  return (
    <Panel
      title="Payments and Credits"
      description="The last recorded comes first. A mistake is reversed, and stays in the list."
    >
      <Loaded query={query} what="payments">
        {({ ledgerEntries: page }) => (
          <>
            {page.nodes.length > 0 ? (
              <DataTable label="Payments and credits" columns={columns} rows={page.nodes} />
            ) : (
              <EmptyState title="No payments yet" />
            )}
            <Pager paging={paging} page={page} />
          </>
        )}
      </Loaded>
      {reversing && <ReverseDialog entry={reversing} onClose={() => setReversing(undefined)} />}
    </Panel>
  );
}
