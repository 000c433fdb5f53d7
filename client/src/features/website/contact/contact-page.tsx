import { Phone } from 'lucide-react';
import type { ReactNode } from 'react';
import { firm } from '#common/firm/current';
import { MailboxScene } from '../../../ui/art/scenes/mailbox';
import { ButtonLink } from '../../../ui/site/button';
import { PageHero } from '../../../ui/site/page-hero';
import { Band, Section } from '../../../ui/site/section';
import { contactDetails } from './contact-details';
import classes from './contact-page.module.css';
import { faqs } from './faqs';
import { Scheduler } from './scheduler';

interface Props {
  /** Goes under the heading of the white message card. */
  form?: ReactNode;
  /** Whether the visitor has agreed to outside services. */
  consented: boolean;
}

export function ContactPage({ form, consented }: Props): ReactNode {
  return (
    <>
      <PageHero
        eyebrow="Contact"
        title="Tell us where the books stand"
        lead="Up to date, a year behind or not yet started: write, call or ask for a time to talk. The first conversation is free."
        scene={<MailboxScene />}
      />
      <Band tight>
        <div className={classes.columns}>
          <section id="message" className={classes.message} aria-labelledby="message-title">
            <h2 id="message-title">Send us a message</h2>
            <p>
              Please leave out your SIN and account numbers. Clients can send documents through the{' '}
              <a href="/client-portal">client portal</a>.
            </p>
            {form}
          </section>
          <section aria-labelledby="details-title">
            <h2 id="details-title" className="visually-hidden">
              Contact information
            </h2>
            <ul className={classes.details}>
              {contactDetails().map(({ label, value, href, note }) => (
                <li key={label}>
                  <h3>{label}</h3>
                  <p>{href ? <a href={href}>{value}</a> : value}</p>
                  <p>{note}</p>
                </li>
              ))}
            </ul>
            <div className={classes.urgent} data-ground="spruce">
              <h3>Is it urgent?</h3>
              <p>A CRA deadline today, or a payroll that won’t run? Phone instead of writing.</p>
              <ButtonLink to={`tel:${firm.phone.dial}`}>
                <Phone size={18} />
                Call {firm.phone.display}
              </ButtonLink>
            </div>
          </section>
        </div>
      </Band>
      <Scheduler consented={consented} />
      <Section title="Frequently asked questions">
        <div className={classes.faqs}>
          {faqs.map(({ question, answer }) => (
            <div key={question}>
              <h3>{question}</h3>
              <p>{answer}</p>
            </div>
          ))}
        </div>
      </Section>
    </>
  );
}
