import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { firm } from '#common/firm/current';
import { picturePath } from '#common/firm/pages';
import { Mark } from '../../ui/art/mark';
import classes from './header.module.css';

/** A logo this much wider than it is tall has the name in it. */
const SPELLS_NAME = 2;

/** A logo is drawn for white paper, so on a dark ground the icon stands in. */
export function Wordmark({ onClick, onDark = false }: { onClick?: () => void; onDark?: boolean }): ReactNode {
  const logo = !onDark && firm.logo;
  const isAlone = logo && logo.width / logo.height >= SPELLS_NAME;
  return (
    <Link to="/" className={classes.wordmark} onClick={onClick} data-long={firm.name.length > 28 || undefined}>
      {logo ? (
        <img
          className={classes.logo}
          src={picturePath(logo.id)}
          width={logo.width}
          height={logo.height}
          alt={isAlone ? firm.name : ''}
        />
      ) : (
        <Mark size={28} />
      )}
      {!isAlone && firm.name}
    </Link>
  );
}
