import { Tabs } from '@mantine/core';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { firm } from '#common/firm/current';
import { tabPath } from '../../lib/portal-paths';
import { useParam } from '../../lib/use-param';
import { useLoadTheRest } from '../../ui/portal/on-demand';
import { FaultBoundary } from './fault-boundary';
import { Header } from './header';
import { OfflineBar } from './offline-bar';
import { OutboxNotices } from './outbox-notices';
import classes from './shell.module.css';
import { tabs } from './tabs';
import { useTabCounts } from './use-tab-counts';

function Count({ value, what }: { value: number; what: string }): ReactNode {
  if (value === 0) return null;
  return (
    <span className={classes.count}>
      {value}
      <span className="visually-hidden"> {what}</span>
    </span>
  );
}

/** The portal as a client sees it. */
export function Shell(): ReactNode {
  const navigate = useNavigate();
  const [asked] = useParam('tab');
  const counts = useTabCounts();
  useLoadTheRest();
  const current = tabs.find(({ name }) => name === asked) ?? tabs[0];
  const shown = tabs.filter((tab) => tab === current || !tab.onDemand);

  function open(name: string | null): void {
    void navigate(tabPath(name ?? ''));
    scrollTo(0, 0);
  }

  return (
    <Tabs unstyled value={current.name} onChange={open} className={classes.shell}>
      <title>{`${current.label} | ${firm.name}`}</title>
      <Header />
      <nav className={classes.nav} aria-label="Portal">
        <Tabs.List className={classes.tabs}>
          {shown.map(({ name, label, Icon, waiting, wideOnly }) => (
            <Tabs.Tab
              key={name}
              value={name}
              data-wide-only={wideOnly}
              leftSection={<Icon size={20} strokeWidth={1.75} />}
            >
              {label}
              {counts && waiting && <Count value={counts[waiting.count]} what={waiting.what} />}
            </Tabs.Tab>
          ))}
        </Tabs.List>
      </nav>
      <OfflineBar isAdmin={false} />
      <main className={classes.main}>
        <OutboxNotices />
        {shown.map(({ name, Screen }) => (
          <Tabs.Panel key={name} value={name}>
            {name === current.name && (
              <FaultBoundary>
                <Screen />
              </FaultBoundary>
            )}
          </Tabs.Panel>
        ))}
      </main>
    </Tabs>
  );
}
