import type { ReactNode } from 'react';
import classes from './scanner.module.css';

/** A slip on a dark table, with its corners in view. */
export function Framing(): ReactNode {
  return (
    <svg className={classes.framing} viewBox="0 0 200 240" fill="none" aria-hidden="true">
      <path d="M8 40V8h32M160 8h32v32M192 200v32h-32M40 232H8v-32" stroke="var(--wheat)" strokeWidth="3" />
      <g transform="rotate(-3 100 120)">
        <path d="M32 30h136v180H32z" fill="var(--paper)" />
        <path d="M46 50h48" stroke="var(--spruce)" strokeWidth="7" />
        <path
          d="M46 74h108v72H46zM46 98h108M46 122h108M112 74v72M46 166h108M46 178h108M46 190h64"
          stroke="var(--edge)"
        />
      </g>
    </svg>
  );
}
