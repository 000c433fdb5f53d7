import type { ReactNode } from 'react';
import classes from './data-table.module.css';

/** A quieter second line, under a name. */
export function Detail({ children }: { children: ReactNode }): ReactNode {
  return children ? <span className={classes.detail}>{children}</span> : null;
}

/** A button that reads as a link, for a name that opens something in place. */
export function TextButton({ onClick, children }: { onClick: () => void; children: ReactNode }): ReactNode {
  return (
    <button type="button" className={classes.textButton} onClick={onClick}>
      {children}
    </button>
  );
}
