import { CalendarDays } from 'lucide-react';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { firm } from '#common/firm/current';
import { CALL_BACK_REQUEST } from '#common/forms';
import { useSettings } from '../../../lib/settings';
import { Button, ButtonLink } from '../../../ui/site/button';
import { Section } from '../../../ui/site/section';
import { embedAddress } from './scheduler-address';
import classes from './scheduler.module.css';

function watchConnection(listener: () => void): () => void {
  const listening = new AbortController();
  for (const event of ['online', 'offline']) addEventListener(event, listener, { signal: listening.signal });
  return () => listening.abort();
}

function focus(element: HTMLElement | null): void {
  element?.focus();
}

function Card({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={classes.card}>
      <CalendarDays size={36} strokeWidth={1.25} />
      <h3>{title}</h3>
      {children}
    </div>
  );
}

/** A frame and not the service's script, which would run on the origin that holds tax documents. */
function Calendar({ url, consented }: { url: string; consented: boolean }): ReactNode {
  const [asked, setAsked] = useState(false);
  const [loaded, setLoaded] = useState(false);
  const online = useSyncExternalStore(watchConnection, () => navigator.onLine);

  // A calendar that has loaded stays through a dropped signal, with whatever was typed into it.
  if (!online && !loaded) {
    return (
      <Card title="You are offline">
        <p>The booking calendar needs a connection. You can still call {firm.phone.display}.</p>
      </Card>
    );
  }
  if (!consented && !asked) {
    return (
      <Card title="Choose a time">
        <p>The calendar comes from {new URL(url).hostname}, which may set its own cookies. It loads only if you ask.</p>
        <Button onClick={() => setAsked(true)}>Show the Calendar</Button>
      </Card>
    );
  }
  return (
    <iframe
      ref={asked ? focus : undefined}
      className={classes.frame}
      title="Book a 15-minute appointment"
      src={embedAddress(url, location.host)}
      sandbox="allow-scripts allow-same-origin allow-forms allow-popups allow-popups-to-escape-sandbox"
      onLoad={() => setLoaded(true)}
    />
  );
}

export function Scheduler({ consented }: { consented: boolean }): ReactNode {
  const { schedulerUrl } = useSettings();
  return (
    <Section
      id="book"
      split
      ground="sky"
      eyebrow="Discovery call"
      title={'Book 15\u00A0minutes with us'}
      lead="Tell us what you do and where the books stand. We’ll tell you what we would do first and what it would cost. The call is free, and there is nothing to prepare."
      aside={
        schedulerUrl && (
          <a href={schedulerUrl} target="_blank" rel="noreferrer">
            Open the booking page in a new tab
          </a>
        )
      }
    >
      {schedulerUrl ? (
        <Calendar url={schedulerUrl} consented={consented} />
      ) : (
        <Card title="We’ll call you">
          <p>Leave your number and a time that suits you in the message form, and we’ll call you back.</p>
          <ButtonLink to="/contact#message" state={{ message: CALL_BACK_REQUEST }}>
            Request a Call-Back
          </ButtonLink>
        </Card>
      )}
    </Section>
  );
}
