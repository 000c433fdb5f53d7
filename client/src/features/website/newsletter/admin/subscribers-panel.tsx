import { NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { formatDateTime } from '#common/time';
import { type SubscriberDetailsFragment, SubscribersDocument } from '../../../../gql/graphql';
import { useLiveQuery } from '../../../../lib/apollo/use-live-query';
import { useParam } from '../../../../lib/use-param';
import { type Column, DataTable } from '../../../../ui/portal/data-table';
import { Detail, TextButton } from '../../../../ui/portal/detail';
import { EmptyState } from '../../../../ui/portal/empty-state';
import { ExportButton } from '../../../../ui/portal/export-button';
import { Loaded } from '../../../../ui/portal/loaded';
import { Pager, usePaging } from '../../../../ui/portal/pager';
import { FieldRow, Panel } from '../../../../ui/portal/panel';
import { SearchBox } from '../../../../ui/portal/search-box';
import { Status } from '../../../../ui/portal/status';
import { ConsentDialog } from './consent-dialog';

const CHOICES = [
  { value: '', label: 'Subscribed' },
  { value: 'unsubscribed', label: 'Unsubscribed' },
];

export function SubscribersPanel(): ReactNode {
  const [status, setStatus] = useParam('status');
  const [search, setSearch] = useParam('search');
  const subscribed = status !== 'unsubscribed';
  const filter = { subscribed, search };
  const paging = usePaging(filter);
  const query = useLiveQuery(SubscribersDocument, { filter, ...paging.variables });
  const [opened, setOpened] = useState<SubscriberDetailsFragment>();
  const empty = subscribed ? 'No subscribers yet' : 'No one has unsubscribed';

  const columns: Column<SubscriberDetailsFragment>[] = [
    { heading: 'Name', cell: (row) => <TextButton onClick={() => setOpened(row)}>{row.name}</TextButton> },
    { heading: 'Email', kind: 'address', cell: (row) => row.email },
    { heading: 'Consented', kind: 'date', cell: (row) => formatDateTime(row.subscribedAt) },
    {
      heading: 'Status',
      cell: ({ unsubscribedAt: left }) => (
        <>
          <Status tone={left ? 'neutral' : 'success'}>{left ? 'Unsubscribed' : 'Subscribed'}</Status>
          <Detail>{left && formatDateTime(left)}</Detail>
        </>
      ),
    },
  ];

  return (
    <Panel
      title="Subscribers"
      description="Export the list just before each newsletter. It has each person’s unsubscribe link, which their copy must carry."
      actions={<ExportButton file={subscribed ? 'subscribers.csv' : 'unsubscribed.csv'} />}
    >
      <FieldRow>
        <SearchBox label="Search subscribers" value={search} onChange={setSearch} />
        <NativeSelect
          aria-label="Status"
          data={CHOICES}
          value={subscribed ? '' : status}
          onChange={(event) => setStatus(event.currentTarget.value)}
        />
      </FieldRow>
      <Loaded query={query} what="subscribers">
        {({ subscribers }) => (
          <>
            {subscribers.nodes.length > 0 ? (
              <DataTable label="Subscribers" columns={columns} rows={subscribers.nodes} />
            ) : (
              <EmptyState title={search ? 'Nothing matches that search' : empty} />
            )}
            <Pager paging={paging} page={subscribers} />
          </>
        )}
      </Loaded>
      {opened && <ConsentDialog subscriber={opened} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}
