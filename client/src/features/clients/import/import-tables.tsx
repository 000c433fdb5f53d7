import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { importFieldLabels } from '#common/client-import';
import { clientKindLabels, formatYearEnd } from '#common/clients';
import { describeChange } from '#common/edits';
import { besideName, displayName } from '#common/text';
import type { ColumnChoice, ImportField, ImportReadingFragment } from '../../../gql/graphql';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail } from '../../../ui/portal/detail';
import { Pager, usePaging } from '../../../ui/portal/pager';
import { choicesOf } from '../client-filters';

type List = 'clients' | 'updated' | 'skipped' | 'warnings' | 'columns' | 'households';

export type RowOf<Name extends List> = NonNullable<ImportReadingFragment[Name]>[number];

const ROW: Column<{ row: number }> = { heading: 'Row', kind: 'figure', cell: ({ row }) => row };

export const SKIPPED: Column<RowOf<'skipped'>>[] = [{ heading: 'Reason', cell: ({ reason }) => reason }, ROW];
export const WARNINGS: Column<RowOf<'warnings'>>[] = [{ heading: 'To check', cell: ({ message }) => message }, ROW];
export const UPDATED: Column<RowOf<'updated'>>[] = [
  { heading: 'Client', cell: ({ name }) => name },
  {
    heading: 'Changes',
    cell: ({ changes }) => changes.map((change) => <div key={change.label}>{describeChange(change)}</div>),
  },
  ROW,
];
export const ADDED: Column<RowOf<'clients'>>[] = [
  {
    heading: 'Client',
    cell: (client) => (
      <>
        {client.kind === 'PERSON' && client.firstName && client.lastName
          ? `${client.lastName}, ${client.firstName}`
          : displayName(client)}
        <Detail>
          {[client.code, clientKindLabels[client.kind], besideName(client, 'companyName')].filter(Boolean).join(' · ')}
        </Detail>
      </>
    ),
  },
  { heading: 'Email', kind: 'address', cell: ({ email }) => email || 'None' },
  { heading: 'Phone', cell: ({ phone }) => phone },
  { heading: 'Address', cell: ({ address }) => address },
  { heading: 'Year end', kind: 'date', cell: ({ yearEnd }) => yearEnd && formatYearEnd(yearEnd) },
  { heading: 'Tags', cell: ({ tags }) => tags },
  ROW,
];

const FIELDS = [{ value: '', label: 'Left out' }, ...choicesOf(importFieldLabels)];

export const columnsFor = (onRemap: (choice: ColumnChoice) => void): Column<RowOf<'columns'>>[] => [
  { heading: 'Column', cell: ({ heading }) => heading },
  { heading: 'First value', cell: ({ sample }) => sample },
  {
    heading: 'Imported as',
    cell: ({ index, heading, field, isFallback, holdsSins }) =>
      holdsSins ? (
        'Left out: SINs are never stored'
      ) : (
        <>
          <NativeSelect
            size="sm"
            aria-label={`Import ${heading} as`}
            data={FIELDS}
            value={field ?? ''}
            onChange={({ currentTarget }) => onRemap({ index, field: (currentTarget.value as ImportField) || null })}
          />
          <Detail>{isFallback && 'Only where the other column for this is empty'}</Detail>
        </>
      ),
  },
];

/** Pages through rows that are all here already, since a table of 10,000 would stall the page. */
export function PagedTable<Row>({
  label,
  columns,
  rows,
}: {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
}): ReactNode {
  const paging = usePaging([label, rows.length], 25);
  const start = Number(paging.variables.after ?? 0);
  const end = start + paging.variables.first;
  const nodes = rows.slice(start, end).map((row, index) => ({ ...row, id: String(start + index) }));
  const pageInfo = { hasNextPage: end < rows.length, endCursor: String(end) };
  return (
    <>
      <DataTable<Row & { id: string }> label={label} columns={columns} rows={nodes} />
      <Pager paging={paging} page={{ nodes, totalCount: rows.length, pageInfo }} />
    </>
  );
}
