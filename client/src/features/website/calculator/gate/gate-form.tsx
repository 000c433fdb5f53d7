import { type ComponentProps, type ReactNode, type SyntheticEvent, useEffect, useId, useRef, useState } from 'react';
import { Button } from '../../../../ui/site/button';
import classes from './gate.module.css';
import type { GateProblem } from './problems';

interface Props {
  label: string;
  field: ComponentProps<'input'>;
  takesFocus: boolean;
  action: string;
  busyAction: string;
  /** Is given what the field holds, which includes anything typed before the page's script ran. */
  onSubmit: (typed: string) => Promise<GateProblem | null>;
}

/** One step of the gate: a field, its button, and whatever went wrong. */
export function GateForm({ label, field, takesFocus, action, busyAction, onSubmit }: Props): ReactNode {
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const [isBusy, setBusy] = useState(false);
  const [problem, setProblem] = useState<GateProblem | null>(null);

  useEffect(() => {
    if (takesFocus) input.current?.focus();
  }, [takesFocus]);

  async function submit(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    setProblem(null);
    setBusy(true);
    const found = await onSubmit(input.current?.value ?? '');
    setBusy(false);
    setProblem(found);
    if (found) input.current?.focus();
  }

  return (
    <form className={classes.form} noValidate onSubmit={submit}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        ref={input}
        required
        aria-invalid={problem !== null}
        aria-describedby={`${id}-problem`}
        {...field}
      />
      <div id={`${id}-problem`} role="alert">
        {problem && (
          <p className={classes.problem}>
            <strong>{problem.title}:</strong> {problem.message} {problem.detail && <span>{problem.detail}</span>}
          </p>
        )}
      </div>
      <Button type="submit" disabled={isBusy}>
        {isBusy ? busyAction : action}
      </Button>
    </form>
  );
}
