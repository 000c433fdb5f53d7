import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { ageLabels, ages } from '#common/invoices/ledger';
import { formatCents } from '#common/money';
import { AgeingDocument, type AgesFragment } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { adminPath } from '../../../lib/portal-paths';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { EmptyState } from '../../../ui/portal/empty-state';
import { ExportButton } from '../../../ui/portal/export-button';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel } from '../../../ui/portal/panel';
import classes from '../invoices.module.css';

interface Debtor {
  id: string;
  clientId?: string | null;
  name: string;
  ageing: AgesFragment;
}

const unlessZero = (cents: number): string | null => (cents === 0 ? null : formatCents(cents));

const COLUMNS: Column<Debtor>[] = [
  {
    heading: 'Client',
    cell: ({ clientId, name }) =>
      clientId ? <Link to={adminPath('clients', { client: clientId, section: 'invoices' })}>{name}</Link> : name,
  },
  ...ages.map((age): Column<Debtor> => ({
    heading: ageLabels[age],
    kind: 'figure',
    cell: ({ ageing }) => unlessZero(ageing[age]),
  })),
  { heading: 'Credit', kind: 'figure', cell: ({ ageing }) => unlessZero(0 - ageing.credit) },
  { heading: 'Balance', kind: 'figure', cell: ({ ageing }) => formatCents(ageing.balance) },
];

export function AgeingReport(): ReactNode {
  const query = useLiveQuery(AgeingDocument, {});
  return (
    <Panel
      title="Ageing"
      description="What is owing today, by days past its due date. Each client’s page has their statement."
      actions={<ExportButton file="ageing.csv" />}
    >
      <Loaded query={query} what="the ageing">
        {({ ageing: { rows, total } }) =>
          rows.length > 0 ? (
            <div className={classes.totalled}>
              <DataTable
                label="Ageing"
                columns={COLUMNS}
                rows={[
                  ...rows.map((row) => ({ ...row, id: row.clientId ?? row.name })),
                  { id: 'total', name: 'Total', ageing: total },
                ]}
              />
            </div>
          ) : (
            <EmptyState title="Nothing is owing" />
          )
        }
      </Loaded>
    </Panel>
  );
}
