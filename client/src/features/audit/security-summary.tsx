import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCount } from '#common/text';
import { SecurityStatisticsDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { useParam } from '../../lib/use-param';
import { Counter, Counters } from '../../ui/portal/counters';
import { Facts } from '../../ui/portal/facts';
import { Loaded } from '../../ui/portal/loaded';
import { Notice } from '../../ui/portal/notice';
import { Panel } from '../../ui/portal/panel';
import { Status } from '../../ui/portal/status';
import { kindLabel, SEVERITIES } from './event-labels';

const PERIODS = [
  { value: '', label: 'Last 24 hours', hours: 24 },
  { value: 'week', label: 'Last 7 days', hours: 7 * 24 },
  { value: 'month', label: 'Last 30 days', hours: 30 * 24 },
] as const;

export function SecuritySummary(): ReactNode {
  const [asked, setPeriod] = useParam('period');
  const period = PERIODS.find(({ value }) => value === asked) ?? PERIODS[0];
  const query = useLiveQuery(SecurityStatisticsDocument, { hours: period.hours });
  const choice = (
    <NativeSelect
      aria-label="Period"
      data={PERIODS.map(({ value, label }) => ({ value, label }))}
      value={period.value}
      onChange={(event) => setPeriod(event.currentTarget.value)}
    />
  );
  return (
    <Panel title="Security" actions={choice}>
      <Loaded query={query} what="the statistics">
        {({ securityStatistics: { total, byKind, bySeverity, flags } }) => (
          <>
            {flags.length === 0 && <Status tone="success">No suspicious activity in the last hour</Status>}
            {flags.map(({ kind, count, addresses }) => (
              <Notice key={kind} tone="error" title="Suspicious activity">
                {kindLabel(kind)}: {formatCount(count)} times in the last hour. Most came from{' '}
                {addresses.map((source) => `${source.name} (${formatCount(source.count)})`).join(', ')}.
              </Notice>
            ))}
            <Counters>
              <Counter label="Events" value={total} />
              {SEVERITIES.map(({ value, label }) => (
                <Counter key={value} label={label} value={bySeverity.find(({ name }) => name === value)?.count ?? 0} />
              ))}
            </Counters>
            {total > 0 && (
              <Facts
                facts={Object.fromEntries(byKind.map(({ name, count }) => [kindLabel(name), formatCount(count)]))}
              />
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
