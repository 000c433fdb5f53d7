import { type ReactNode, useId } from 'react';
import classes from './form.module.css';
import type { SiteForm } from './use-form';

interface Props {
  form: SiteForm;
  name: string;
  label: string;
  optional?: boolean;
  hint?: string;
  type?: 'text' | 'email' | 'tel';
  autoComplete?: string;
  /** Makes it a list to choose from. */
  choices?: readonly string[];
  /** Makes it a box of several lines. */
  rows?: number;
}

/** It has no `maxLength`, which would cut pasted text short without a word. */
export function Field({ form, name, label, optional, hint, type, autoComplete, choices, rows }: Props): ReactNode {
  const id = useId();
  const error = form.errors[name];
  const note = error || hint;
  const shared = {
    id,
    name,
    autoComplete,
    required: !optional,
    'aria-invalid': error ? true : undefined,
    'aria-describedby': note ? `${id}-note` : undefined,
    onFocus: form.prepare,
    onChange: () => form.clearError(name),
  };

  function control(): ReactNode {
    if (rows) return <textarea {...shared} rows={rows} />;
    if (!choices) return <input {...shared} type={type} />;
    return (
      <select {...shared}>
        <option value="">Choose one</option>
        {choices.map((choice) => (
          <option key={choice}>{choice}</option>
        ))}
      </select>
    );
  }

  return (
    <div className={classes.field}>
      <label htmlFor={id}>
        {label}
        {optional && <span> (optional)</span>}
      </label>
      {control()}
      {note && (
        <p key={note} id={`${id}-note`} role={error ? 'alert' : undefined}>
          {note}
        </p>
      )}
    </div>
  );
}
