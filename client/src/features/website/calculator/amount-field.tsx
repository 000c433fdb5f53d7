import { type ReactNode, useId } from 'react';
import { readAmountField } from '#common/tax/inputs';
import classes from './amount-field.module.css';
import { asTyped } from './draft';

interface Props {
  label: string;
  value: string;
  onChange: (typed: string) => void;
  /** Sits opposite the label. */
  aside?: string;
  hint?: string;
  warning?: string;
}

export function AmountField({ label, value, onChange, aside, hint, warning }: Props): ReactNode {
  const id = useId();
  const { dollars, problem } = readAmountField(value);
  const alarm = problem?.message ?? warning;
  return (
    <div className={classes.field}>
      <div className={classes.top}>
        <label htmlFor={id}>{label}</label>
        {aside && <span>{aside}</span>}
      </div>
      <div className={classes.box}>
        <span aria-hidden>$</span>
        <input
          id={id}
          inputMode="decimal"
          autoComplete="off"
          placeholder="0"
          value={value}
          aria-invalid={problem !== null}
          aria-describedby={`${id}-notes`}
          onChange={(event) => onChange(event.target.value)}
          // Shows how the text was read, once that can no longer move the caret.
          onBlur={() => dollars > 0 && onChange(asTyped(dollars))}
        />
      </div>
      <div id={`${id}-notes`} className={classes.notes}>
        <div aria-live="polite">{alarm && <p className={problem ? classes.problem : classes.warning}>{alarm}</p>}</div>
        {hint && <p>{hint}</p>}
      </div>
    </div>
  );
}
