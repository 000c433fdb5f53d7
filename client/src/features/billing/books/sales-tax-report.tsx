import { Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatCents } from '#common/money';
import { type SalesFragment, SalesTaxDocument } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel } from '../../../ui/portal/panel';
import classes from '../invoices.module.css';
import { usePeriod } from './period';

type Line = SalesFragment & { id: string };

const FIGURES = [
  ['Sales', 'sales'],
  ['With GST', 'gstBase'],
  ['GST', 'gst'],
  ['With PST', 'pstBase'],
  ['PST', 'pst'],
] as const;

const COLUMNS: Column<Line>[] = [
  { heading: 'In the period', cell: ({ id }) => id },
  ...FIGURES.map(([heading, key]): Column<Line> => ({
    heading,
    kind: 'figure',
    cell: (line) => formatCents(line[key]),
  })),
];

export function SalesTaxReport(): ReactNode {
  const { days, fields } = usePeriod();
  const query = useLiveQuery(SalesTaxDocument, days ?? { from: '', to: '' }, { skip: !days });
  return (
    <Panel
      title="GST and PST"
      description="What was billed, by invoice date, whether or not it has been paid. Sales are before tax."
    >
      {fields}
      {days && (
        <Loaded query={query} what="the report">
          {({ salesTax: { billed, credited, net, writtenOff } }) => (
            <>
              <div className={classes.totalled}>
                <DataTable
                  label="GST and PST"
                  columns={COLUMNS}
                  rows={[
                    { ...billed, id: 'Invoiced' },
                    { ...credited, id: 'Credited or voided' },
                    { ...net, id: 'Net' },
                  ]}
                />
              </div>
              {writtenOff !== 0 && (
                <Text c="dimmed">
                  {formatCents(writtenOff)} was written off, tax included. The figures above make no adjustment for bad
                  debts.
                </Text>
              )}
            </>
          )}
        </Loaded>
      )}
    </Panel>
  );
}
