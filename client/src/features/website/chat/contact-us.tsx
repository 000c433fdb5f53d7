import { type ReactNode, useEffect, useRef } from 'react';
import { firm } from '#common/firm/current';
import { ButtonLink } from '../../../ui/site/button';
import classes from './start-form.module.css';

export function ContactUs({ onLeave }: { onLeave: () => void }): ReactNode {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);
  return (
    <div className={classes.sheet}>
      <h3 ref={heading} tabIndex={-1}>
        Contact Us
      </h3>
      <p>No more chats are available today. Please contact us directly for assistance.</p>
      <dl className={classes.contacts}>
        <dt>Phone</dt>
        <dd>
          <a href={`tel:${firm.phone.dial}`}>{firm.phone.display}</a>
        </dd>
        <dt>Email</dt>
        <dd>
          <a href={`mailto:${firm.email}`}>{firm.email}</a>
        </dd>
      </dl>
      <ButtonLink to="/contact" onClick={onLeave}>
        Send a Message
      </ButtonLink>
    </div>
  );
}
