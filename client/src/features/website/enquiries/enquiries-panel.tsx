import { NativeSelect, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { displayName } from '#common/text';
import { formatDateTime } from '#common/time';
import { EnquiriesDocument, type EnquiryDetailsFragment } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useParam } from '../../../lib/use-param';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail, TextButton } from '../../../ui/portal/detail';
import { EmptyState } from '../../../ui/portal/empty-state';
import { ExportButton } from '../../../ui/portal/export-button';
import { Loaded } from '../../../ui/portal/loaded';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { FieldRow, Panel } from '../../../ui/portal/panel';
import { SearchBox } from '../../../ui/portal/search-box';
import { Status } from '../../../ui/portal/status';
import { EnquiryDialog } from './enquiry-dialog';
import { kindLabels } from './kinds';
import { MarkButton } from './mark-button';

const VIEWS = [
  { value: '', label: 'New', handled: false, empty: 'No new enquiries' },
  { value: 'handled', label: 'Handled', handled: true, empty: 'No handled enquiries' },
  { value: 'all', label: 'All enquiries', handled: undefined, empty: 'No enquiries yet' },
] as const;

export function EnquiriesPanel(): ReactNode {
  const [status, setStatus] = useParam('status');
  const [search, setSearch] = useParam('search');
  const view = VIEWS.find(({ value }) => value === status) ?? VIEWS[0];
  const filter = { handled: view.handled, search };
  const paging = usePaging(filter, 25);
  const query = useLiveQuery(EnquiriesDocument, { filter, ...paging.variables });
  const [opened, setOpened] = useState<EnquiryDetailsFragment>();

  const columns: Column<EnquiryDetailsFragment>[] = [
    {
      heading: 'From',
      kind: 'address',
      cell: (row) => (
        <>
          <TextButton onClick={() => setOpened(row)}>{displayName(row)}</TextButton>
          <Detail>{displayName(row) !== row.email && row.email}</Detail>
        </>
      ),
    },
    {
      heading: 'Message',
      cell: (row) => (
        <>
          <Text inherit lineClamp={2} maw={340}>
            {row.preview ?? (row.kind === 'CHAT' && 'Left without writing anything')}
          </Text>
          <Detail>{[kindLabels[row.kind], row.service].filter(Boolean).join(' · ')}</Detail>
        </>
      ),
    },
    { heading: 'Received', kind: 'date', cell: (row) => formatDateTime(row.createdAt) },
    {
      heading: 'Status',
      cell: (row) => <Status tone={row.handledAt ? 'success' : 'waiting'}>{row.handledAt ? 'Handled' : 'New'}</Status>,
    },
    { heading: 'Actions', kind: 'actions', cell: (row) => <MarkButton enquiry={row} variant="subtle" size="sm" /> },
  ];

  return (
    <Panel
      title="Enquiries"
      description="Messages, chats and calculator requests from the website. The export holds all of them."
      actions={<ExportButton file="enquiries.csv" />}
    >
      <FieldRow>
        <SearchBox label="Search enquiries" value={search} onChange={setSearch} />
        <NativeSelect
          aria-label="Status"
          data={VIEWS.map(({ value, label }) => ({ value, label }))}
          value={view.value}
          onChange={(event) => setStatus(event.currentTarget.value)}
        />
      </FieldRow>
      <Loaded query={query} what="enquiries">
        {({ enquiries }) => (
          <>
            {enquiries.nodes.length > 0 ? (
              <DataTable label="Enquiries" columns={columns} rows={enquiries.nodes} />
            ) : (
              <EmptyState title={search ? 'Nothing matches that search' : view.empty} />
            )}
            <Pager paging={paging} page={enquiries} />
          </>
        )}
      </Loaded>
      {opened && <EnquiryDialog enquiry={opened} onClose={() => setOpened(undefined)} />}
    </Panel>
  );
}
