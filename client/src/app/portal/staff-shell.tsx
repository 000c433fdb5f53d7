import { lazy, type ReactNode, Suspense } from 'react';
import { AdminTab } from './admin-tab';
import { Header } from './header';
import { OfflineBar } from './offline-bar';
import { OutboxNotices } from './outbox-notices';
import classes from './shell.module.css';

const FirmSearch = lazy(async () => ({ default: (await import('../../features/dashboard/firm-search')).FirmSearch }));

/** The portal as staff see it. */
export function StaffShell(): ReactNode {
  return (
    <div className={classes.shell} data-staff>
      <Header>
        <div className={classes.search}>
          <Suspense>
            <FirmSearch />
          </Suspense>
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
