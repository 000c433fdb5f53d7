import type { ReactNode } from 'react';
import { formatDateTime } from '#common/time';
import { ClientHistoryDocument, type ClientHistoryQuery, type PersonFragment } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { AuditAct } from '../../ui/portal/audit-act';
import { type Column, DataTable } from '../../ui/portal/data-table';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { Pager, usePaging } from '../../ui/portal/pager';
import { Panel } from '../../ui/portal/panel';

const COLUMNS: Column<ClientHistoryQuery['auditEvents']['nodes'][number]>[] = [
  { heading: 'What', cell: (entry) => <AuditAct entry={entry} /> },
  { heading: 'By', cell: ({ actorName }) => actorName ?? 'The portal' },
  { heading: 'When', kind: 'date', cell: ({ createdAt }) => formatDateTime(createdAt) },
];

export function ClientHistory({ client }: { client: PersonFragment }): ReactNode {
  const paging = usePaging(client.id);
  const query = useLiveQuery(ClientHistoryDocument, { clientId: client.id, ...paging.variables });
  return (
    <Panel title="History">
      <Loaded query={query} what="the history">
        {({ auditEvents }) => (
          <>
            {auditEvents.nodes.length > 0 ? (
              <DataTable label="History" columns={COLUMNS} rows={auditEvents.nodes} />
            ) : (
              <EmptyState title="Nothing yet">
                Uploads, downloads, invoices and changes to the account appear here.
              </EmptyState>
            )}
            <Pager paging={paging} page={auditEvents} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
