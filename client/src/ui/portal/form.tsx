import { Stack } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { type Failure, fieldErrors } from '../../lib/apollo/use-action';
import { Notice } from './notice';

interface FormProps<Values> {
  form: UseFormReturnType<Values>;
  /** A failure that it returns is shown at its fields, or else above the form. What was typed stays. */
  onSubmit: (values: Values) => Promise<Failure | void>;
  children: ReactNode;
}

// On a phone, the top of a form is out of sight of its button.
const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

export function Form<Values extends object>({ form, onSubmit, children }: FormProps<Values>): ReactNode {
  const [banner, setBanner] = useState('');

  function focusFirst(errors: object): void {
    form.getInputNode(Object.keys(errors)[0] ?? '')?.focus();
  }

  async function submit(values: Values): Promise<void> {
    if (form.submitting) return;
    setBanner('');
    const failure = await onSubmit(values);
    if (!failure) return;
    const atFields = Object.fromEntries(Object.entries(fieldErrors(failure)).filter(([field]) => field in values));
    if (Object.keys(atFields).length < Math.max(1, failure.problems.length)) setBanner(failure.message);
    form.setErrors(atFields);
    focusFirst(atFields);
  }

  return (
    <form noValidate onSubmit={form.onSubmit(submit, focusFirst)}>
      <Stack>
        {banner && (
          <div ref={reveal} style={{ scrollMarginTop: 72 }}>
            <Notice tone="error">{banner}</Notice>
          </div>
        )}
        {children}
      </Stack>
    </form>
  );
}
