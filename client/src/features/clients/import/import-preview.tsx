import { Button, Checkbox, Group, Stack, Tabs } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { formatCount, listed, plural, slugOf } from '#common/text';
import type { ColumnChoice, ImportReadingFragment } from '../../../gql/graphql';
import type { Column } from '../../../ui/portal/data-table';
import { Notice } from '../../../ui/portal/notice';
import { Panel } from '../../../ui/portal/panel';
import { ADDED, columnsFor, PagedTable, type RowOf, SKIPPED, UPDATED, WARNINGS } from './import-tables';
import type { ImportChoices } from './use-import';

// More than this at one address are likelier a bookkeeper's clients than a family.
const LARGEST_FAMILY = 6;

interface ImportPreviewProps {
  reading: ImportReadingFragment;
  /** A newer preview is on its way. */
  busy: boolean;
  onRemap: (choice: ColumnChoice) => void;
  onImport: (choices: ImportChoices) => Promise<void>;
}

function part<Row>(
  label: string,
  columns: Column<Row>[],
  rows: Row[] | null,
): { name: string; label: string; count: number; table: ReactNode }[] {
  return rows?.length
    ? [
        {
          name: slugOf(label),
          label,
          count: rows.length,
          table: <PagedTable label={label} columns={columns} rows={rows} />,
        },
      ]
    : [];
}

export function ImportPreview({ reading, busy, onRemap, onImport }: ImportPreviewProps): ReactNode {
  const [added, updated, households] = [reading.clients ?? [], reading.updated ?? [], reading.households ?? []];
  const [skipped, unchanged] = [false, true].map(
    (wanted) => reading.skipped?.filter((row) => Boolean(row.unchanged) === wanted) ?? [],
  );
  const leftOut = reading.columns?.flatMap(({ field, heading }) => (field ? [] : heading)) ?? [];
  const [choices, setChoices] = useState({ invite: false, update: true, together: true });
  const [decided, setDecided] = useState<Record<string, boolean>>({});
  const [[tab, setTab], [starting, setStarting]] = [useState<string | null>(null), useState(false)];

  const isTicked = ({ names }: RowOf<'households'>): boolean => decided[names.join()] ?? names.length <= LARGEST_FAMILY;
  const ticked = households.filter(isTicked);
  const confirming: Column<RowOf<'households'>>[] = [
    {
      heading: 'Household',
      cell: (home) => (
        <Checkbox
          label={listed(home.names)}
          checked={isTicked(home)}
          onChange={() => setDecided({ ...decided, [home.names.join()]: !isTicked(home) })}
        />
      ),
    },
    { heading: 'Why', cell: ({ reasons }) => reasons.join('. ') },
  ];
  const parts = [
    ...part('Columns', columnsFor(onRemap), reading.columns),
    ...part('New clients', ADDED, added),
    ...part('Changes', UPDATED, updated),
    ...part('Households', confirming, households),
    ...part('To check', WARNINGS, reading.warnings),
    ...part('Skipped rows', SKIPPED, skipped ?? []),
  ];
  const current = parts.find(({ name }) => name === tab) ?? parts[0];
  const { invite, update, together } = choices;
  const householdRows = together ? ticked.map(({ row }) => row) : [];
  const option = (name: keyof typeof choices, count: number, label: string, description: string): ReactNode =>
    count > 0 && (
      <Checkbox
        size="md"
        label={label}
        description={description}
        checked={choices[name]}
        onChange={() => setChoices({ ...choices, [name]: !choices[name] })}
      />
    );
  const addresses = new Set(added.flatMap(({ email }) => email || [])).size;
  const counts = [
    plural(added.length, 'new client'),
    updated.length > 0 && `${formatCount(updated.length)} with changes`,
    unchanged?.length && `${formatCount(unchanged.length)} unchanged`,
    `${plural(skipped?.length ?? 0, 'row')} skipped`,
  ];

  async function start(): Promise<void> {
    setStarting(true);
    await onImport({ invite, update, householdRows });
    setStarting(false);
  }

  return (
    <Panel title="Preview" description={`${counts.filter(Boolean).join(', ')}.`}>
      {reading.note && <Notice tone="waiting">{reading.note}</Notice>}
      {leftOut.length > 0 && (
        <Notice tone="waiting" title={`${plural(leftOut.length, 'column')} left out`}>
          {listed(leftOut)}. Under Columns, you can bring in any but a column of SINs.
        </Notice>
      )}
      {option(
        'update',
        updated.length,
        `Apply the changes to ${plural(updated.length, 'client')}`,
        'A blank cell erases nothing.',
      )}
      {option(
        'together',
        households.length,
        `Make ${plural(ticked.length, 'household')}`,
        'These are guesses. Check them under Households.',
      )}
      {option(
        'invite',
        addresses,
        `Invite the new clients now, at ${formatCount(addresses)} ${addresses === 1 ? 'address' : 'addresses'}`,
        'An address that a household shares opens each client who has it. You can also invite later, from the list.',
      )}
      <Group>
        <Button
          loading={starting || busy}
          disabled={added.length + (update ? updated.length : 0) + householdRows.length === 0}
          onClick={start}
        >
          {added.length > 0 ? `Import ${plural(added.length, 'client')}` : 'Import'}
        </Button>
      </Group>
      {current && (
        <Tabs value={current.name} onChange={setTab} keepMounted={false}>
          <Tabs.List aria-label="Parts of the preview">
            {parts.map(({ name, label, count }) => (
              <Tabs.Tab key={name} value={name} mih={44}>
                {label} ({formatCount(count)})
              </Tabs.Tab>
            ))}
          </Tabs.List>
          <Tabs.Panel value={current.name} pt={16}>
            <Stack>{current.table}</Stack>
          </Tabs.Panel>
        </Tabs>
      )}
    </Panel>
  );
}
