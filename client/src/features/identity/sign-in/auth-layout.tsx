import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { Landscape } from '../../../ui/art/landscape';
import { Mark } from '../../../ui/art/mark';
import classes from './auth-layout.module.css';

interface AuthLayoutProps {
  title: string;
  lead: string;
  /** Other ways in, under the form. */
  footer: ReactNode;
  children: ReactNode;
}

export function AuthLayout({ title, lead, footer, children }: AuthLayoutProps): ReactNode {
  return (
    <div className={classes.page}>
      <title>{`${title} | ${firm.name}`}</title>
      <header>
        <a href="/">
          <Mark size={28} />
          {firm.name}
        </a>
      </header>
      <main>
        <div>
          <h1>{title}</h1>
          <p className={classes.lead}>{lead}</p>
        </div>
        {children}
        <div className={classes.footer}>{footer}</div>
      </main>
      <div className={classes.view}>
        <Landscape />
      </div>
    </div>
  );
}
