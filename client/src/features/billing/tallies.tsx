import type { ReactNode } from 'react';
import { formatCents } from '#common/money';
import { formatCount } from '#common/text';
import type { TalliesFragment } from '../../gql/graphql';
import { Counter, Counters } from '../../ui/portal/counters';
import classes from './invoices.module.css';

export function Tallies({ totals: { open, overdue, paid } }: { totals: TalliesFragment }): ReactNode {
  return (
    <div className={classes.tallies}>
      <Counters>
        {Object.entries({ Open: open, Overdue: overdue, Paid: paid }).map(([label, { count, amount }]) => (
          <Counter key={label} label={`${label} (${formatCount(count)})`} value={formatCents(amount)} />
        ))}
      </Counters>
    </div>
  );
}
