import type { ReactNode } from 'react';
import classes from './ledger.module.css';

/** The client's kind of list: ruled lines with room for a thumb. */
export function Rows({ label, children }: { label: string; children: ReactNode }): ReactNode {
  return (
    <ul className={classes.rows} aria-label={label}>
      {children}
    </ul>
  );
}

interface RowProps {
  /** A small picture before the text. */
  lead?: ReactNode;
  actions?: ReactNode;
  /** Goes under the rest, at the row's whole width. */
  below?: ReactNode;
  children: ReactNode;
}

export function Row({ lead, actions, below, children }: RowProps): ReactNode {
  return (
    <li>
      {lead}
      <div className={classes.rowText}>{children}</div>
      {actions && <div className={classes.rowActions}>{actions}</div>}
      {below && <div className={classes.rowBelow}>{below}</div>}
    </li>
  );
}
