import { useApolloClient } from '@apollo/client/react';
import { Button, Group, NativeSelect, Progress, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { Link, useNavigate } from 'react-router';
import { incomeKinds, type ReturnKind, returnKinds } from '#common/returns/kinds';
import { formatCount, plural } from '#common/text';
import { formatShortDay } from '#common/time';
import { rolloverSchema } from '#common/validation/returns';
import {
  type ChecklistTiming,
  type RolloverInput,
  RolloverPreviewDocument,
  type RolloverPreviewQuery,
  RolloverRunDocument,
  TagChoicesDocument,
} from '../../../gql/graphql';
import { refreshQueries } from '../../../lib/apollo/refresh';
import { attempt, mutateOnce } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { useParam } from '../../../lib/use-param';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail } from '../../../ui/portal/detail';
import { Loaded } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { FieldRow, Panel } from '../../../ui/portal/panel';
import { SearchBox } from '../../../ui/portal/search-box';
import { toast } from '../../../ui/portal/toast';
import { today } from '../request-status';

type Preview = RolloverPreviewQuery['rolloverPreview'];

const TIMINGS: { value: ChecklistTiming; label: string }[] = [
  { value: 'YEAR_END', label: 'As each client’s year ends' },
  { value: 'NOW', label: 'Now' },
  { value: 'NONE', label: 'Not at all' },
];

const KINDS = [
  { value: '', label: 'Every kind' },
  ...incomeKinds.map((value) => ({ value, label: returnKinds[value].label })),
];

const COLUMNS: Column<Preview['plans'][number] & { id: string }>[] = [
  {
    heading: 'Client',
    kind: 'address',
    cell: ({ name, assigneeName }) => (
      <>
        {name}
        <Detail>{assigneeName && `Assigned to ${assigneeName}`}</Detail>
      </>
    ),
  },
  {
    heading: 'Return',
    kind: 'date',
    cell: ({ title, fileBy }) => (
      <>
        {title}
        <Detail>File by {formatShortDay(fileBy)}</Detail>
      </>
    ),
  },
  {
    heading: 'Checklist',
    cell: ({ checklist, documents }) => (
      <>
        {checklist}
        <Detail>{documents.join(' · ')}</Detail>
      </>
    ),
  },
];

function Skipped({ skipped }: Pick<Preview, 'skipped'>): ReactNode {
  const reasons = [...new Set(skipped.map(({ reason }) => reason))];
  const names = (why: string): string => skipped.flatMap(({ name, reason }) => (reason === why ? name : [])).join(', ');
  return (
    skipped.length > 0 && (
      <Notice tone="waiting" title={`${plural(skipped.length, 'client')} left out`}>
        {reasons.map((reason) => (
          <p key={reason}>
            {reason} <Detail>{names(reason)}</Detail>
          </p>
        ))}
      </Notice>
    )
  );
}

/** Previews a tax year's returns and checklists, and then makes them. */
export function StartYear(): ReactNode {
  const [apollo, navigate] = [useApolloClient(), useNavigate()];
  const [year, setYear] = useParam('start');
  const [chosen, setChosen] = useState({ kind: '', tag: '', checklists: 'YEAR_END', dueOn: '' });
  const [search, setSearch] = useState('');
  const [run, setRun] = useState<{ made: number; total: number; stopped?: string }>();
  const tags = useLiveQuery(TagChoicesDocument, {}).data?.clientTags ?? [];
  const thisYear = Number(today().slice(0, 4));
  const years = [1, 0, -1, -2, -3].map((offset) => thisYear + offset);
  const taxYear = years.find((each) => each === Number(year)) ?? thisYear;
  const isDateFit =
    rolloverSchema.safeParse({ taxYear, dueOn: chosen.dueOn }).success && (chosen.dueOn || today()) >= today();
  const input: RolloverInput = {
    taxYear,
    kind: (chosen.kind as ReturnKind) || null,
    tag: chosen.tag || null,
    checklists: chosen.checklists as ChecklistTiming,
    dueOn: (isDateFit && chosen.dueOn) || null,
  };
  const query = useLiveQuery(RolloverPreviewDocument, { input, search });
  const isRunning = Boolean(run && !run.stopped);
  const field = (name: keyof typeof chosen): object => ({
    value: chosen[name],
    disabled: isRunning,
    onChange: ({ currentTarget }: { currentTarget: { value: string } }) =>
      setChosen({ ...chosen, [name]: currentTarget.value }),
  });

  async function start(total: number): Promise<void> {
    let [made, sent] = [0, 0];
    let after: string | null | undefined;
    do {
      setRun({ made, total });
      const variables = { input: { ...input, after } };
      const step = await attempt(() => mutateOnce(apollo, RolloverRunDocument, variables));
      if (!step.ok) {
        setRun({ made, total, stopped: step.message });
        return refreshQueries(apollo);
      }
      [made, sent, after] = [
        made + (step.payload.madeCount ?? 0),
        sent + (step.payload.sentCount ?? 0),
        step.payload.next,
      ];
    } while (after);
    if (made + sent === 0) toast.waiting('Nothing more to make', 'These returns had already been made.');
    else
      toast.success(
        `${plural(made, 'return')} made`,
        sent > 0 ? `${plural(sent, 'checklist')} made. Email is queued for each client who has a login.` : undefined,
      );
    await navigate(adminPath('returns', { year: String(taxYear) }));
  }

  return (
    <Panel
      title={`Start ${taxYear}`}
      description={`Gives each client a tax return for the year that ends in ${taxYear}, with last year’s assignee and lasting answers, and a checklist of what they sent then. Anyone who has that return is left alone.`}
    >
      <FieldRow>
        <NativeSelect
          label="Tax year"
          disabled={isRunning}
          data={years.map(String)}
          value={taxYear}
          onChange={(event) => setYear(event.currentTarget.value)}
        />
        <NativeSelect label="Returns" data={KINDS} {...field('kind')} />
        <NativeSelect
          label="Clients"
          data={[{ value: '', label: 'Everyone' }, ...tags.map((value) => ({ value, label: `Tagged ${value}` }))]}
          {...field('tag')}
        />
      </FieldRow>
      <FieldRow>
        <NativeSelect label="Send checklists" data={TIMINGS} {...field('checklists')} />
        {chosen.checklists !== 'NONE' && (
          <TextInput
            label="Personal checklists are due (March 31 if blank)"
            type="date"
            min={today()}
            error={!isDateFit && 'Choose a date from today on.'}
            {...field('dueOn')}
          />
        )}
      </FieldRow>
      {run?.stopped && (
        <Notice tone="error" title={`Stopped after ${plural(run.made, 'return')}`}>
          {run.stopped} It is safe to try again: nobody gets one twice.
        </Notice>
      )}
      {run && isRunning && (
        <>
          <Text size="sm" role="status">
            Made {formatCount(run.made)} of {formatCount(run.total)}. Keep this page open.
          </Text>
          <Progress value={(100 * run.made) / run.total} aria-label="Making returns" />
        </>
      )}
      <Loaded query={query} what="the preview">
        {({ rolloverPreview: { toMakeCount, startedCount, skipped, plans } }) => (
          <>
            <Group gap={8}>
              <Button disabled={toMakeCount === 0 || !isDateFit} loading={isRunning} onClick={() => start(toMakeCount)}>
                {toMakeCount > 0 ? `Make ${plural(toMakeCount, 'return')}` : 'Nothing to make'}
              </Button>
              <Button variant="outline" component={Link} to={adminPath('returns')}>
                Back to returns
              </Button>
              {startedCount > 0 && (
                <Text size="sm" c="dimmed">
                  Already started for {plural(startedCount, 'client')}.
                </Text>
              )}
            </Group>
            <Skipped skipped={skipped} />
            {(toMakeCount > plans.length || search) && (
              <FieldRow>
                <SearchBox label="Find a client in the preview" value={search} onChange={setSearch} />
              </FieldRow>
            )}
            {plans.length > 0 && (
              <DataTable
                label="Preview"
                columns={COLUMNS}
                rows={plans.map((plan) => ({ ...plan, id: plan.clientId }))}
              />
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}
