import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { SECURITY_EVENTS_SHOWN, securityEventKinds } from '#common/security-events';
import { formatCount } from '#common/text';
import { formatDateTime } from '#common/time';
import { SecurityEventsDocument, type SecurityEventsQuery } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { useParam } from '../../lib/use-param';
import { type Column, DataTable } from '../../ui/portal/data-table';
import { Detail } from '../../ui/portal/detail';
import { EmptyState } from '../../ui/portal/empty-state';
import { Loaded } from '../../ui/portal/loaded';
import { Pager, usePaging } from '../../ui/portal/pager';
import { FieldRow, Panel } from '../../ui/portal/panel';
import { Status } from '../../ui/portal/status';
import { kindLabel, SEVERITIES } from './event-labels';

const KIND_CHOICES = [
  { value: '', label: 'Every kind' },
  ...Object.entries(securityEventKinds).map(([value, { label }]) => ({ value, label })),
];
const SEVERITY_CHOICES = [
  { value: '', label: 'Every severity' },
  ...SEVERITIES.map(({ value, label }) => ({ value, label })),
];

const COLUMNS: Column<SecurityEventsQuery['securityEvents']['nodes'][number]>[] = [
  { heading: 'When', kind: 'date', cell: ({ createdAt }) => formatDateTime(createdAt) },
  {
    heading: 'What',
    cell: ({ kind, count, detail }) => (
      <>
        {kindLabel(kind)}
        {count > 1 && `, ${formatCount(count)} times`}
        <Detail>{detail}</Detail>
      </>
    ),
  },
  {
    heading: 'Who',
    cell: ({ account, address }) => (
      <>
        {account?.email ?? 'Unknown'}
        <Detail>{address}</Detail>
      </>
    ),
  },
  {
    heading: 'Severity',
    cell: ({ severity }) => {
      const known = SEVERITIES.find(({ value }) => value === severity);
      return <Status tone={known?.tone ?? 'neutral'}>{known?.label ?? severity}</Status>;
    },
  },
];

export function SecurityEvents({ actions }: { actions: ReactNode }): ReactNode {
  const [kind, setKind] = useParam('kind');
  const [severity, setSeverity] = useParam('severity');
  const filter = { kind, severity };
  const paging = usePaging(filter);
  const query = useLiveQuery(SecurityEventsDocument, { filter, ...paging.variables });
  const description = `The latest ${formatCount(SECURITY_EVENTS_SHOWN)}. Repeats within a minute share a line.`;
  return (
    <Panel title="Events" description={description} actions={actions}>
      <FieldRow>
        <NativeSelect
          aria-label="Kind"
          data={KIND_CHOICES}
          value={kind}
          onChange={(event) => setKind(event.currentTarget.value)}
        />
        <NativeSelect
          aria-label="Severity"
          data={SEVERITY_CHOICES}
          value={severity}
          onChange={(event) => setSeverity(event.currentTarget.value)}
        />
      </FieldRow>
      <Loaded query={query} what="security events">
        {({ securityEvents }) => (
          <>
            {securityEvents.nodes.length > 0 ? (
              <DataTable label="Security events" columns={COLUMNS} rows={securityEvents.nodes} />
            ) : (
              <EmptyState title="No such events" />
            )}
            <Pager paging={paging} page={securityEvents} />
          </>
        )}
      </Loaded>
    </Panel>
  );
}
