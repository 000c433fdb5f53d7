import { ActionIcon, Button, NativeSelect } from '@mantine/core';
import { ArrowDownWideNarrow, ArrowUpNarrowWide } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { returnKinds } from '#common/returns/kinds';
import { allStages, isOpen } from '#common/returns/stages';
import { formatCount } from '#common/text';
import { type ReturnFilter, ReturnsTableDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useRememberList } from '../../../lib/last-list';
import { adminPath } from '../../../lib/portal-paths';
import { useMay } from '../../../lib/session/use-session';
import { EmptyState } from '../../../ui/portal/empty-state';
import { ExportButton } from '../../../ui/portal/export-button';
import { Loaded } from '../../../ui/portal/loaded';
import { usePaging } from '../../../ui/portal/pager';
import { FieldRow, Panel } from '../../../ui/portal/panel';
import { SearchBox } from '../../../ui/portal/search-box';
import { StageStrip } from '../../../ui/portal/stage-strip';
import { CalendarDialog } from './calendar-dialog';
import { NewReturnDialog } from './new-return-dialog';
import { ReturnsList } from './returns-list';
import { SettingsDialog } from './settings-dialog';
import classes from './tracker.module.css';
import { useStaffChoices, useTracker } from './use-choices';

const VIEWS = [
  { view: 'OPEN', label: 'Open', count: 'open' },
  { view: 'MINE', label: 'Mine', count: 'mine' },
  { view: 'DUE_SOON', label: 'Due within a week', count: 'dueSoon' },
  { view: 'OVERDUE', label: 'Overdue', count: 'overdue' },
  { view: 'STUCK', label: 'Stuck', count: 'stuck' },
] as const;

const SORTS = {
  FILE_BY: 'filing date',
  PAY_BY: 'payment date',
  CLIENT: 'client',
  KIND: 'kind',
  STAGE: 'stage',
  ASSIGNEE: 'assignee',
};

const keyIn = <Key extends string>(keys: Record<Key, unknown>, asked: string | null): Key | undefined =>
  (Object.keys(keys) as Key[]).find((key) => key === asked);

function filterIn(params: URLSearchParams): ReturnFilter {
  const stage = allStages.find((each) => each === params.get('stage'));
  const isOpenOnly = params.get('view') !== 'ALL' && (!stage || isOpen(stage));
  return {
    view: isOpenOnly ? (VIEWS.find(({ view }) => view === params.get('view'))?.view ?? 'OPEN') : undefined,
    stage,
    kind: keyIn(returnKinds, params.get('kind')),
    taxYear: /^\d{4}$/.test(params.get('year') ?? '') ? Number(params.get('year')) : undefined,
    assigneeId: params.get('assignee') ?? undefined,
    search: params.get('search') ?? undefined,
    sort: keyIn(SORTS, params.get('sort')),
    descending: params.has('reversed') || undefined,
  };
}

/** Where every return stands. */
export function ReturnsPanel(): ReactNode {
  useRememberList('returns');
  const [params, setParams] = useSearchParams();
  const filter = filterIn(params);
  const [paging, staff, { nameOf, years, nextYear }] = [usePaging(filter), useStaffChoices(), useTracker()];
  const query = useLiveQuery(ReturnsTableDocument, { filter, ...paging.variables });
  const [mayStart, maySet] = [useMay('everyClient'), useMay('settings')];
  const [dialog, setDialog] = useState<'new' | 'calendar' | 'settings'>();
  const close = (): void => setDialog(undefined);

  function changed(changes: Record<string, string>): URLSearchParams {
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    return next;
  }
  const set = (name: string, value: string): void => setParams(changed({ [name]: value }), { replace: true });
  const select = (name: string, label: string, choices: { value: string; label: string }[]): NativeSelect.Props => ({
    'aria-label': label,
    data: choices,
    value: params.get(name) ?? '',
    onChange: (event) => set(name, event.currentTarget.value),
  });
  const any = (label: string): { value: string; label: string } => ({ value: '', label });

  const actions = (
    <>
      <Button size="sm" variant="subtle" onClick={() => setDialog('calendar')}>
        Calendar feed
      </Button>
      {maySet && (
        <Button size="sm" variant="subtle" onClick={() => setDialog('settings')}>
          Stages and follow-ups
        </Button>
      )}
      <Button size="sm" variant="outline" onClick={() => setDialog('new')}>
        Add a Return
      </Button>
      {mayStart && nextYear && (
        <Button size="sm" component={Link} to={adminPath('returns', { start: String(nextYear) })}>
          Start {nextYear}
        </Button>
      )}
    </>
  );
  const exported = Object.entries(filter).flatMap(([name, value]) => (value ? [[name, String(value)]] : []));
  const sorts = Object.entries(SORTS).map(([value, by]) => ({
    value: value === 'FILE_BY' ? '' : value,
    label: `Sort by ${by}`,
  }));
  const tools = (
    <>
      <NativeSelect size="sm" {...select('sort', 'Sort', sorts)} />
      <ActionIcon
        aria-label="Reverse the order"
        aria-pressed={Boolean(filter.descending)}
        onClick={() => set('reversed', filter.descending ? '' : 'yes')}
      >
        {filter.descending ? <ArrowDownWideNarrow size={18} /> : <ArrowUpNarrowWide size={18} />}
      </ActionIcon>
      <ExportButton file={`returns.csv?${new URLSearchParams(exported)}`} />
    </>
  );
  const noMatch = (
    <EmptyState
      title="No return matches"
      action={<Link to={adminPath('returns', { view: 'ALL' })}>Show every return</Link>}
    />
  );

  return (
    <Panel title="Returns" actions={actions}>
      {years?.length === 0 ? (
        <EmptyState title="No returns yet">
          Start a year to give every client a return, with its deadlines and a checklist. GST, PST and payroll repeat by
          themselves once they are set under Returns on a client’s page, a tab that All screens shows.
        </EmptyState>
      ) : (
        <Loaded query={query} what="returns">
          {({ returnCounts: counts, taxReturns }) => (
            <>
              <nav className={classes.views} aria-label="Views">
                {VIEWS.map(({ view, label, count }) => (
                  <Link
                    key={view}
                    to={`?${changed({ view, stage: '' })}`}
                    aria-current={view === filter.view || undefined}
                  >
                    {label}{' '}
                    <b data-urgent={(view === 'OVERDUE' && counts.overdue > 0) || undefined}>
                      {formatCount(counts[count])}
                    </b>
                  </Link>
                ))}
                <Link to={`?${changed({ view: 'ALL', stage: '' })}`} aria-current={!filter.view || undefined}>
                  All, with filed
                </Link>
              </nav>
              <StageStrip
                label="Returns by stage"
                steps={counts.stages.map(({ stage, count }) => ({
                  name: nameOf(stage),
                  count,
                  current: stage === filter.stage,
                  to: `?${changed({ stage: stage === filter.stage ? '' : stage })}`,
                }))}
              />
              <FieldRow>
                <SearchBox
                  label="Search returns"
                  placeholder="Search by client or code"
                  value={filter.search ?? ''}
                  onChange={(search) => set('search', search)}
                />
                <NativeSelect
                  {...select('kind', 'Kind', [
                    any('Any kind'),
                    ...Object.entries(returnKinds).map(([value, { label }]) => ({ value, label })),
                  ])}
                />
                <NativeSelect
                  {...select('year', 'Tax year', [
                    any('Any year'),
                    ...(years ?? []).map((year) => ({ value: String(year), label: String(year) })),
                  ])}
                />
                <NativeSelect
                  {...select('assignee', 'Assigned to', [
                    any('Anyone’s'),
                    { value: 'none', label: 'Not assigned' },
                    ...staff,
                  ])}
                />
              </FieldRow>
              <ReturnsList
                page={taxReturns}
                paging={paging}
                filter={filter}
                nameOf={nameOf}
                empty={noMatch}
                tools={tools}
              />
            </>
          )}
        </Loaded>
      )}
      {dialog === 'new' && <NewReturnDialog onClose={close} />}
      {dialog === 'calendar' && <CalendarDialog onClose={close} />}
      {dialog === 'settings' && <SettingsDialog onClose={close} />}
    </Panel>
  );
}
