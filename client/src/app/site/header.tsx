import { LockKeyhole } from 'lucide-react';
import type { ReactNode } from 'react';
import { NavLink } from 'react-router';
import { ButtonLink } from '../../ui/site/button';
import classes from './header.module.css';
import { MobileMenu } from './mobile-menu';
import { MAIN_LINKS, shown } from './navigation';
import { Submenu } from './submenu';
import { useScrolledPast } from './use-scrolled-past';
import { Wordmark } from './wordmark';

export function Header(): ReactNode {
  const scrolled = useScrolledPast(50);
  return (
    <header className={classes.header} data-scrolled={scrolled}>
      <Wordmark />
      <nav className={classes.nav} aria-label="Main">
        <ul className={classes.links}>
          {shown(MAIN_LINKS).map(({ label, to, submenu }) => (
            <li key={to}>
              {submenu ? (
                <Submenu label={label} to={to} links={submenu} />
              ) : (
                <NavLink to={to} className={classes.link}>
                  {label}
                </NavLink>
              )}
            </li>
          ))}
        </ul>
        <a href="/client-portal" className={classes.link}>
          <LockKeyhole size={15} />
          Client Portal
        </a>
      </nav>
      <div className={classes.start}>
        <ButtonLink to="/contact" size="small">
          Get Started
        </ButtonLink>
      </div>
      <MobileMenu />
    </header>
  );
}
