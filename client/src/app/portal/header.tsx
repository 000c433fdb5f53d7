import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { roleLabels } from '#common/permissions';
import { useViewer } from '../../lib/session/use-session';
import { Mark } from '../../ui/art/mark';
import classes from './shell.module.css';
import { SignOutButton } from './sign-out-button';

/** `children` go between the title and Sign Out. */
export function Header({ children }: { children?: ReactNode }): ReactNode {
  const { firstName, email, isAdmin, role } = useViewer();
  return (
    <header className={classes.header}>
      <a href="/" aria-label={`${firm.name} website`}>
        <Mark size={36} />
      </a>
      <div className={classes.title}>
        <strong>{firm.name}</strong>
        <div>
          <h1>{isAdmin ? 'Admin Panel' : 'Client Portal'}</h1>
          <p>Welcome back, {firstName ?? email}</p>
        </div>
      </div>
      {children}
      {isAdmin && <span className={classes.badge}>{role === 'LIMITED' ? roleLabels[role] : 'Admin'}</span>}
      <SignOutButton className={classes.signOut} />
    </header>
  );
}
