import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { formatCount } from '#common/text';
import classes from './stage-strip.module.css';

interface Step {
  name: string;
  count: number;
  to: string;
  current?: boolean;
}

/** How much work stands at each stage, each a link to that work. */
export function StageStrip({ label, steps }: { label: string; steps: Step[] }): ReactNode {
  return (
    <ul className={classes.strip} aria-label={label}>
      {steps.map(({ name, count, to, current }) => (
        <li key={name}>
          <Link to={to} aria-current={current || undefined} data-empty={count === 0 || undefined}>
            <span>{name}</span> <strong>{formatCount(count)}</strong>
          </Link>
        </li>
      ))}
    </ul>
  );
}
