import { Checkbox, Table } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './data-table.module.css';
import type { Selection } from './use-selection';

export interface Column<Row> {
  heading: string;
  cell: (row: Row) => ReactNode;
  /** A figure aligns right, and it and a date never wrap. An address wraps only if very long. Actions have no visible heading. */
  kind?: 'figure' | 'date' | 'address' | 'actions';
}

interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  rows: Row[];
  selection?: Selection;
  /** Names a row for its checkbox. */
  nameOf?: (row: Row) => string;
}

/** The staff's dense table. On a phone each row becomes a labelled block. */
export function DataTable<Row extends { id: string }>(props: DataTableProps<Row>): ReactNode {
  const { label, columns, rows, selection, nameOf } = props;
  return (
    <Table aria-label={label} className={classes.table}>
      <Table.Thead>
        <Table.Tr>
          {selection && (
            <Table.Td data-kind="select">
              <Checkbox
                aria-label="Select all on this page"
                checked={selection.ids.length === rows.length}
                indeterminate={selection.ids.length > 0 && selection.ids.length < rows.length}
                onChange={selection.toggleAll}
              />
            </Table.Td>
          )}
          {columns.map(({ heading, kind }) => (
            <Table.Th key={heading} scope="col" data-kind={kind}>
              <span className={kind === 'actions' ? 'visually-hidden' : undefined}>{heading}</span>
            </Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {rows.map((row) => (
          <Table.Tr key={row.id} data-selected={selection?.ids.includes(row.id) || undefined}>
            {selection && (
              <Table.Td data-kind="select">
                <Checkbox
                  aria-label={`Select ${nameOf?.(row) ?? 'this row'}`}
                  checked={selection.ids.includes(row.id)}
                  onChange={() => selection.toggle(row.id)}
                />
              </Table.Td>
            )}
            {columns.map(({ heading, kind, cell }) => (
              <Table.Td key={heading} data-kind={kind} data-heading={heading}>
                <div>{cell(row)}</div>
              </Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
