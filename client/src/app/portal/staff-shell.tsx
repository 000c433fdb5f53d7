import type { ReactNode } from 'react';
import { FirmSearch } from '../../features/dashboard/firm-search';
import { AdminTab } from './admin-tab';
import { Header } from './header';
import { OfflineBar } from './offline-bar';
import { OutboxNotices } from './outbox-notices';
import classes from './shell.module.css';

/** The portal as staff see it. */
export function StaffShell(): ReactNode {
  return (
    <div className={classes.shell} data-staff>
      <Header>
        <div className={classes.search}>
          <FirmSearch />
        </div>
      </Header>
      <OfflineBar isAdmin />
      <main className={classes.main}>
        <OutboxNotices />
        <AdminTab />
      </main>
    </div>
  );
}
