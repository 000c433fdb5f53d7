import { type ReactNode, useState } from 'react';
import { newsletterConsent, type NewsletterSource } from '#common/forms';
import { Field } from '../../../ui/site/form/field';
import { FieldRow, Form } from '../../../ui/site/form/form';
import { useForm } from '../../../ui/site/form/use-form';
import { toast } from '../../../ui/site/toast';
import classes from './newsletter-form.module.css';

interface Props {
  source: NewsletterSource;
  /** Tells the page's two forms apart for a screen reader. */
  label: string;
  onSubscribed?: () => void;
}

export function NewsletterForm({ source, label, onSubscribed }: Props): ReactNode {
  const form = useForm({
    async load() {
      const { subscribe } = await import('./subscribe');
      return (values) => subscribe(source, values);
    },
    onSent({ isCleared }) {
      toast({ title: 'Successfully subscribed!', message: 'Thank you for subscribing to our newsletter.' });
      if (isCleared) onSubscribed?.();
    },
    failure: { title: 'Subscription failed', fallback: 'Please try again later.' },
  });
  return (
    <div className={classes.compact}>
      <Form
        form={form}
        aria-label={label}
        submitLabel="Subscribe"
        busyLabel="Subscribing..."
        smallPrint={newsletterConsent()}
      >
        <FieldRow>
          <Field form={form} name="name" label="Name" autoComplete="name" />
          <Field form={form} name="email" label="Email" type="email" autoComplete="email" />
        </FieldRow>
      </Form>
    </div>
  );
}

function focus(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
}

/** The home page's form, which gives way to a thank-you. */
export function NewsletterCardForm(): ReactNode {
  const [subscribed, setSubscribed] = useState(false);
  if (!subscribed) {
    return <NewsletterForm source="newsletter_signup" label="Newsletter" onSubscribed={() => setSubscribed(true)} />;
  }
  return (
    <div ref={focus} tabIndex={-1} className={classes.thanks}>
      <h3>Thank you for subscribing!</h3>
      <p>{"We'll keep you updated with valuable insights."}</p>
    </div>
  );
}
