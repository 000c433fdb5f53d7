import { NativeSelect, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDate, formatDateTime } from '#common/time';
import { CalculatorRequestsDocument, type CalculatorRequestSummaryFragment as Request } from '../../../../gql/graphql';
import { useLiveQuery } from '../../../../lib/apollo/use-live-query';
import { useSettings } from '../../../../lib/settings';
import { useParam } from '../../../../lib/use-param';
import { type Column, DataTable } from '../../../../ui/portal/data-table';
import { Detail } from '../../../../ui/portal/detail';
import { EmptyState } from '../../../../ui/portal/empty-state';
import { Loaded } from '../../../../ui/portal/loaded';
import { UnsentMail } from '../../../../ui/portal/mail-state';
import { Notice } from '../../../../ui/portal/notice';
import { Pager, usePaging } from '../../../../ui/portal/pager';
import { FieldRow, Panel, Panels } from '../../../../ui/portal/panel';
import { SearchBox } from '../../../../ui/portal/search-box';
import { Status } from '../../../../ui/portal/status';
import { IssuePanel } from './issue-panel';
import { RequestActions } from './request-actions';

const CHOICES = [
  { value: '', label: 'All requests' },
  { value: 'waiting', label: 'Waiting for a code' },
];

function statusOf({ isWaiting, code, revokedAt }: Request): ReactNode {
  if (isWaiting) return <Status tone="waiting">{code ? 'Asked again' : 'Waiting'}</Status>;
  if (code) return <Status tone="success">Active</Status>;
  return <Status tone="neutral">{revokedAt ? 'Revoked' : 'Expired'}</Status>;
}

const COLUMNS: Column<Request>[] = [
  {
    heading: 'Request',
    cell: ({ email, requestedAt }) => (
      <>
        {email}
        <Detail>{formatDateTime(requestedAt)}</Detail>
      </>
    ),
  },
  {
    heading: 'Status',
    cell: (request) => (
      <>
        {statusOf(request)}
        <Detail>{request.lastUsedAt && `Used ${formatDate(request.lastUsedAt)}`}</Detail>
        {request.code && <UnsentMail mail={request.mail} />}
      </>
    ),
  },
  {
    heading: 'Code',
    cell: ({ code, expiresAt }) =>
      code && (
        <>
          <Text span inherit fw={600} lts="0.12em">
            {code}
          </Text>
          <Detail>{expiresAt && `Until ${formatDate(expiresAt)}`}</Detail>
        </>
      ),
  },
  { heading: 'Actions', kind: 'actions', cell: (request) => <RequestActions request={request} /> },
];

export function CalculatorPanel(): ReactNode {
  const { features } = useSettings();
  const [search, setSearch] = useParam('search');
  const [status, setStatus] = useParam('status');
  const filter = { search, waiting: status === 'waiting' || undefined };
  const paging = usePaging(filter);
  const query = useLiveQuery(CalculatorRequestsDocument, { filter, ...paging.variables });

  return (
    <Panels>
      <Panel title="Calculator Requests" description="Issuing a code mails it to the address. It works for 30 days.">
        {!features.calculator && (
          <Notice tone="waiting" title="The calculator is turned off">
            No code can be issued or used until ENABLE_CALCULATOR is on.
          </Notice>
        )}
        {query.data?.mailDelivery === false && (
          <Notice tone="waiting" title="No mail is being delivered">
            Copy each code and pass it on yourself, or set SMTP_URL.
          </Notice>
        )}
        <FieldRow>
          <SearchBox label="Search requests" placeholder="Search by email" value={search} onChange={setSearch} />
          <NativeSelect
            aria-label="Status"
            data={CHOICES}
            value={filter.waiting ? 'waiting' : ''}
            onChange={(event) => setStatus(event.currentTarget.value)}
          />
        </FieldRow>
        <Loaded query={query} what="requests">
          {({ calculatorRequests: requests }) => (
            <>
              {requests.nodes.length > 0 ? (
                <DataTable label="Calculator requests" columns={COLUMNS} rows={requests.nodes} />
              ) : (
                <EmptyState title={search || filter.waiting ? 'No request matches' : 'No requests yet'} />
              )}
              <Pager paging={paging} page={requests} />
            </>
          )}
        </Loaded>
      </Panel>
      <IssuePanel />
    </Panels>
  );
}
