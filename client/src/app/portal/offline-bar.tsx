import type { ReactNode } from 'react';
import { useOnline } from '../../lib/connection';
import classes from './shell.module.css';

export function OfflineBar({ isAdmin }: { isAdmin: boolean }): ReactNode {
  const online = useOnline();
  const advice = isAdmin
    ? 'What you see may be out of date.'
    : 'Showing what was last seen. What you do here is saved, and sent later.';
  return (
    <div className={classes.offline} role="status" data-offline={!online || undefined}>
      {!online && (
        <p>
          <strong>You are offline.</strong> {advice}
        </p>
      )}
    </div>
  );
}
