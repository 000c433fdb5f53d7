import { type ReactNode, useCallback, useRef, useState } from 'react';
import { Link } from 'react-router';
import { CONTACT_SERVICES, formLimits, needsPhone } from '#common/forms';
import { formatCount } from '#common/text';
import { Field } from '../../../ui/site/form/field';
import { FieldRow, Form } from '../../../ui/site/form/form';
import { readValues, useForm, type Values } from '../../../ui/site/form/use-form';
import { toast } from '../../../ui/site/toast';
import { currentDraft, dropDraft, keepDraft } from './contact-draft';
import { useOpeningText } from './use-opening-text';

export function ContactForm(): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  const [isCallBack, setCallBack] = useState(false);
  const changed = useCallback((values: Values): void => {
    keepDraft(values);
    setCallBack(needsPhone(values.message ?? ''));
  }, []);
  useOpeningText(element, changed);
  const form = useForm({
    async load() {
      const { sendContact } = await import('./send-contact');
      return (values) => sendContact({ ...values, submissionId: currentDraft().submissionId });
    },
    onSent({ sent, isCleared }) {
      dropDraft(sent);
      if (isCleared) setCallBack(false);
      toast({ title: 'Message sent successfully!', message: "We'll get back to you as soon as possible." });
    },
    failure: { title: 'Error sending message', fallback: 'Please try again later or contact us directly.' },
  });

  return (
    <Form
      ref={element}
      form={form}
      aria-label="Contact"
      submitLabel="Send Message"
      busyLabel="Sending..."
      onChange={({ currentTarget }) => changed(readValues(currentTarget))}
      smallPrint={
        <>
          We use these details only to reply to you, as our <Link to="/privacy-policy">Privacy Policy</Link> explains.
        </>
      }
    >
      <FieldRow>
        <Field form={form} name="firstName" label="First name" autoComplete="given-name" />
        <Field form={form} name="lastName" label="Last name" autoComplete="family-name" />
      </FieldRow>
      <FieldRow>
        <Field form={form} name="email" label="Email" type="email" autoComplete="email" />
        <Field form={form} name="phone" label="Phone" type="tel" autoComplete="tel" optional={!isCallBack} />
      </FieldRow>
      <FieldRow>
        <Field form={form} name="company" label="Company" autoComplete="organization" optional />
        <Field form={form} name="service" label="Service" choices={CONTACT_SERVICES} optional />
      </FieldRow>
      <Field
        form={form}
        name="message"
        label="Message"
        rows={6}
        optional
        hint={`Up to ${formatCount(formLimits.message)} characters.`}
      />
    </Form>
  );
}
