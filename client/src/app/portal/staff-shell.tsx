import type { ReactNode } from 'react';
import { FirmSearch } from '../../features/dashboard/firm-search';
import { useViewer } from '../../lib/session/use-session';
import { panelsFor } from './admin-panels';
import { AdminTab } from './admin-tab';
import { Header } from './header';
import { OfflineBar } from './offline-bar';
import { OutboxNotices } from './outbox-notices';
import classes from './shell.module.css';

/** The portal as staff see it. */
export function StaffShell(): ReactNode {
  const screens = panelsFor(useViewer()).filter(({ group }) => group);
  return (
    <div className={classes.shell} data-staff>
      <Header>
        <div className={classes.search}>
          <FirmSearch screens={screens} />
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
