import { NativeSelect } from '@mantine/core';
import { ChevronDown, ChevronUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useFeatures } from '../../features/dashboard/use-features';
import { adminPath } from '../../lib/portal-paths';
import { adminGroups, type AdminPanel } from './admin-panels';
import classes from './admin-tab.module.css';

const inGroups = (all: AdminPanel[]): { group: string; panels: AdminPanel[] }[] =>
  adminGroups
    .map((group) => ({ group, panels: all.filter((panel) => panel.group === group) }))
    .filter(({ panels }) => panels.length > 0);

/** A desk lists the everyday screens, those in use and the open one, until all are asked for. A phone's menu has all. */
export function AdminNav({ allowed, current }: { allowed: AdminPanel[]; current: AdminPanel }): ReactNode {
  const [navigate, { isListed, showsAll, setShowsAll }] = [useNavigate(), useFeatures()];
  const marked = current.within ?? current.name;
  const shown = allowed.filter(({ name, listed }) => isListed(listed) || name === marked);
  const choices = inGroups(allowed).map(({ group, panels }) => ({
    group,
    items: panels.map(({ name, label }) => ({ value: name, label })),
  }));
  return (
    <nav aria-label="Admin screens">
      <NativeSelect
        className={classes.compact}
        aria-label="Admin screen"
        data={current.group ? choices : [{ value: current.name, label: current.label }, ...choices]}
        value={current.name}
        onChange={(event) => navigate(adminPath(event.currentTarget.value))}
      />
      <button type="button" className={classes.all} aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
        All screens {showsAll ? <ChevronUp size={16} /> : <ChevronDown size={16} />}
      </button>
      {inGroups(shown).map(({ group, panels }) => (
        <div key={group} className={classes.group} role="group" aria-label={group}>
          <p aria-hidden="true">{group}</p>
          {panels.map(({ name, label }) => (
            <Link key={name} to={adminPath(name)} aria-current={name === marked ? 'page' : undefined}>
              {label}
            </Link>
          ))}
        </div>
      ))}
    </nav>
  );
}
