import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { firm } from '#common/firm/current';
import { Mark } from '../../ui/art/mark';
import classes from './header.module.css';

export function Wordmark({ onClick }: { onClick?: () => void }): ReactNode {
  return (
    <Link to="/" className={classes.wordmark} onClick={onClick}>
      <Mark size={28} />
      {firm.name}
    </Link>
  );
}
