import { Button } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDateTime } from '#common/time';
import { AuditLogDocument, type AuditLogQuery } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { adminPath } from '../../lib/portal-paths';
import { useParam } from '../../lib/use-param';
import { AuditAct } from '../../ui/portal/audit-act';
import { ClientPicker } from '../../ui/portal/client-picker';
import { type Column, DataTable } from '../../ui/portal/data-table';
import { Detail } from '../../ui/portal/detail';
import { EmptyState } from '../../ui/portal/empty-state';
import { ExportButton } from '../../ui/portal/export-button';
import { Loaded } from '../../ui/portal/loaded';
import { Notice } from '../../ui/portal/notice';
import { Pager, usePaging } from '../../ui/portal/pager';
import { FieldRow, Panel } from '../../ui/portal/panel';
import { SearchBox } from '../../ui/portal/search-box';

const COLUMNS: Column<AuditLogQuery['auditEvents']['nodes'][number]>[] = [
  { heading: 'When', kind: 'date', cell: ({ createdAt }) => formatDateTime(createdAt) },
  {
    heading: 'What',
    cell: (entry) => (
      <AuditAct entry={entry}>
        {entry.fileId ? <Link to={adminPath('audit', { file: entry.fileId })}>{entry.detail}</Link> : null}
      </AuditAct>
    ),
  },
  {
    heading: 'About',
    cell: ({ clientId, subjectName }) =>
      clientId ? <Link to={adminPath('audit', { client: clientId })}>{subjectName}</Link> : (subjectName ?? 'The firm'),
  },
  {
    heading: 'By',
    cell: ({ actorName, address }) => (
      <>
        {actorName ?? 'The portal'}
        <Detail>{address}</Detail>
      </>
    ),
  },
];

export function AuditPanel(): ReactNode {
  const [client, setClient] = useParam('client');
  const [file, setFile] = useParam('file');
  const [search, setSearch] = useParam('search');
  const filter = { clientId: client, fileId: file, search };
  const paging = usePaging(filter);
  const query = useLiveQuery(AuditLogDocument, { filter, ...paging.variables });
  const asked = new URLSearchParams(Object.entries({ client, file, search }).filter(([, value]) => value)).toString();

  return (
    <Panel
      title="Audit Log"
      description="Who did what, under the names they had then. Entries cannot be changed or deleted. The export holds all that match."
      actions={
        <ExportButton
          file={`audit.csv${asked && `?${asked}`}`}
          ofOneClient={new URLSearchParams(asked).has('client')}
        />
      }
    >
      <FieldRow>
        <SearchBox label="Search by file, invoice or title" value={search} onChange={setSearch} />
        <ClientPicker
          aria-label="Client"
          placeholder="Every client"
          value={client}
          onChange={(person) => setClient(person?.id ?? '')}
        />
      </FieldRow>
      {file && (
        <Notice
          tone="neutral"
          action={
            <Button variant="outline" size="sm" onClick={() => setFile('')}>
              Show every file
            </Button>
          }
        >
          Showing the history of one file.
        </Notice>
      )}
      <Loaded query={query} what="the audit log">
        {({ auditEvents }) => (
          <>
            {auditEvents.nodes.length > 0 ? (
              <DataTable label="Audit log" columns={COLUMNS} rows={auditEvents.nodes} />
            ) : (
              <EmptyState title={asked ? 'Nothing matches' : 'Nothing yet'}>
                What is done to files, invoices, accounts and settings appears here.
              </EmptyState>
            )}
            <Pager paging={paging} page={auditEvents} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
