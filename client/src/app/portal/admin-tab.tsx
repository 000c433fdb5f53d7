import { NativeSelect } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { firm } from '#common/firm/current';
import { may } from '#common/permissions';
import { adminPath } from '../../lib/portal-paths';
import { useViewer } from '../../lib/session/use-session';
import { useParam } from '../../lib/use-param';
import { adminGroups, adminPanels } from './admin-panels';
import classes from './admin-tab.module.css';
import { FaultBoundary } from './fault-boundary';

export function AdminTab(): ReactNode {
  const navigate = useNavigate();
  const [[tab], [panel]] = [useParam('tab'), useParam('panel')];
  // The address of a client's tab opens the staff's screen of the same name.
  const asked = tab === 'admin' ? panel : tab;
  const viewer = useViewer();
  const allowed = adminPanels.filter(({ needs }) => !needs || may(viewer, needs));
  const groups = adminGroups
    .map((group) => ({ group, panels: allowed.filter((panel) => panel.group === group) }))
    .filter(({ panels }) => panels.length > 0);
  const choices = groups.map(({ group, panels }) => ({
    group,
    items: panels.map(({ name, label }) => ({ value: name, label })),
  }));
  const current = allowed.find(({ name }) => name === asked) ?? adminPanels[0];
  return (
    <div className={classes.admin}>
      <title>{`${current.label} | ${firm.name}`}</title>
      <nav aria-label="Admin screens">
        <NativeSelect
          className={classes.compact}
          aria-label="Admin screen"
          data={current.group ? choices : [{ value: current.name, label: current.label }, ...choices]}
          value={current.name}
          onChange={(event) => navigate(adminPath(event.currentTarget.value))}
        />
        {groups.map(({ group, panels }) => (
          <div key={group} className={classes.group} role="group" aria-label={group}>
            <p aria-hidden="true">{group}</p>
            {panels.map(({ name, label }) => (
              <Link
                key={name}
                to={adminPath(name)}
                aria-current={name === (current.within ?? current.name) ? 'page' : undefined}
              >
                {label}
              </Link>
            ))}
          </div>
        ))}
      </nav>
      <div>
        <FaultBoundary key={current.name}>
          <current.Screen />
        </FaultBoundary>
      </div>
    </div>
  );
}
