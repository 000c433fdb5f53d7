import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { Button } from '../../../ui/site/button';
import { setConsent, useConsent } from '../../../lib/consent';
import classes from './cookie-banner.module.css';

const POLICY = '/cookie-policy';

/** Stays off the policy it links to, which asks the same question in its own text. */
export function CookieBanner(): ReactNode {
  const { pathname } = useLocation();
  if (useConsent() !== 'unasked' || pathname === POLICY) return null;
  return (
    <section className={classes.banner} aria-label="Cookie consent">
      <p>We don’t track you. May outside services, such as a booking calendar, load and set their cookies?</p>
      <div className={classes.actions}>
        <Button size="small" onClick={() => setConsent('accepted')}>
          Accept All
        </Button>
        <Button size="small" variant="outline" onClick={() => setConsent('declined')}>
          Decline
        </Button>
        <Link to={POLICY}>
          Learn More<span className="visually-hidden"> about cookies</span>
        </Link>
      </div>
      <button
        type="button"
        className={classes.close}
        aria-label="Close and decline"
        onClick={() => setConsent('declined')}
      >
        <X size={18} />
      </button>
    </section>
  );
}
