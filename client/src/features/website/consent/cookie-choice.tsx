import type { ReactNode } from 'react';
import { Button } from '../../../ui/site/button';
import { setConsent, useConsent } from '../../../lib/consent';
import classes from './cookie-banner.module.css';

const ANSWERS = [
  { answer: 'accepted', label: 'Accept All' },
  { answer: 'declined', label: 'Decline' },
] as const;

/** Lets a visitor give an answer after reading the policy, or take one back as easily as they gave it. */
export function CookieChoice(): ReactNode {
  const consent = useConsent();
  if (consent === null) return null;
  return (
    <div className={classes.choice}>
      <p role="status">
        {consent === 'unasked' ? 'You have not chosen yet.' : `You have ${consent} outside services on this device.`}
      </p>
      <div>
        {ANSWERS.map(({ answer, label }) => (
          <Button
            key={answer}
            size="small"
            variant={answer === consent ? 'filled' : 'outline'}
            aria-pressed={answer === consent}
            onClick={() => setConsent(answer)}
          >
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}
