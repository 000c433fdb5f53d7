import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { useViewer } from '../../lib/session/use-session';
import { useParam } from '../../lib/use-param';
import { AdminNav } from './admin-nav';
import { adminPanels, panelsFor } from './admin-panels';
import classes from './admin-tab.module.css';
import { FaultBoundary } from './fault-boundary';

export function AdminTab(): ReactNode {
  const [[tab], [panel]] = [useParam('tab'), useParam('panel')];
  // The address of a client's tab opens the staff's screen of the same name.
  const asked = tab === 'admin' ? panel : tab;
  const allowed = panelsFor(useViewer());
  const current = allowed.find(({ name }) => name === asked) ?? adminPanels[0];
  return (
    <div className={classes.admin}>
      <title>{`${current.label} | ${firm.name}`}</title>
      <AdminNav allowed={allowed} current={current} />
      <div>
        <FaultBoundary key={current.name}>
          <current.Screen />
        </FaultBoundary>
      </div>
    </div>
  );
}
