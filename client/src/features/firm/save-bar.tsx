import type { ReactNode } from 'react';
import classes from './save-bar.module.css';

/** The foot of a long form. It stays in view for as long as there is something to save. */
export function SaveBar({ isChanged, children }: { isChanged: boolean; children: ReactNode }): ReactNode {
  return (
    <div className={classes.bar} data-changed={isChanged || undefined}>
      {children}
      {isChanged && <p>Not saved yet</p>}
    </div>
  );
}
