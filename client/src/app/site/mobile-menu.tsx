import { Menu, X } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { NavLink } from 'react-router';
import { firm } from '#common/firm/current';
import { ButtonLink } from '../../ui/site/button';
import classes from './mobile-menu.module.css';
import { MAIN_LINKS, type NavItem, shown } from './navigation';
import { Wordmark } from './wordmark';

/** A modal dialog, so the browser holds focus inside it, closes it on Escape and hands focus back. */
export function MobileMenu(): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [open, setOpen] = useState(false);
  const close = (): void => dialog.current?.close();

  useEffect(() => {
    if (!open) return undefined;
    dialog.current?.showModal();
    const closeOnBack = (): void => dialog.current?.close();
    addEventListener('popstate', closeOnBack);
    return () => removeEventListener('popstate', closeOnBack);
  }, [open]);

  const link = ({ label, to }: NavItem): ReactNode => (
    <NavLink key={to} to={to} onClick={close}>
      {label}
    </NavLink>
  );

  return (
    <>
      <button
        type="button"
        className={classes.open}
        aria-label="Open menu"
        aria-haspopup="dialog"
        aria-expanded={open}
        onClick={() => setOpen(true)}
      >
        <Menu size={26} strokeWidth={1.75} />
      </button>
      <dialog ref={dialog} className={classes.menu} aria-label="Menu" onClose={() => setOpen(false)}>
        {open && (
          <div className={classes.sheet} data-ground="night">
            <div className={classes.top}>
              <Wordmark onClick={close} />
              <button type="button" className={classes.close} aria-label="Close menu" onClick={close}>
                <X size={26} strokeWidth={1.75} />
              </button>
            </div>
            <nav aria-label="Main">
              <ul className={classes.links}>
                {shown(MAIN_LINKS).map((item) => (
                  <li key={item.to}>
                    {link(item)}
                    {item.submenu && <div className={classes.submenu}>{item.submenu.map(link)}</div>}
                  </li>
                ))}
              </ul>
            </nav>
            <div className={classes.actions}>
              <ButtonLink to="/contact" onClick={close}>
                Get Started
              </ButtonLink>
              <ButtonLink to="/client-portal" variant="outline" reloadDocument>
                Client Portal
              </ButtonLink>
              <a href={`tel:${firm.phone.dial}`}>Call {firm.phone.display}</a>
            </div>
          </div>
        )}
      </dialog>
    </>
  );
}
