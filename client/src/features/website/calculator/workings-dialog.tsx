import { ArrowLeft, X } from 'lucide-react';
import { type ReactNode, useEffect, useId, useRef, useState } from 'react';
import { formatDollars } from '#common/money';
import type { Figure } from '#common/tax/scenario';
import type { WorkingStep } from '#common/tax/workings';
import { Button } from '../../../ui/site/button';
import { FIGURE_LABELS } from './labels';
import classes from './workings-dialog.module.css';

interface Props {
  /** The column that the figure belongs to, such as "Salary". */
  subject: string;
  figure: Figure;
  explain: (figure: Figure) => WorkingStep[];
  onClose: () => void;
}

function Step({ step, onOpen }: { step: WorkingStep; onOpen: (figure: Figure) => void }): ReactNode {
  return (
    <table className={classes.step} aria-label={step.title}>
      <tbody>
        {step.lines.map(({ label, basis, amount, figure }, position) => (
          <tr key={position}>
            <th scope="row">
              {figure ? (
                <button type="button" onClick={() => onOpen(figure)}>
                  {label}
                </button>
              ) : (
                label
              )}
              {basis && <small>{basis}</small>}
            </th>
            <td>{formatDollars(amount)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{step.title}</th>
          <td>{formatDollars(step.total)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

/** One figure line by line. A line that is itself a figure opens in turn, down to the rates. */
export function WorkingsDialog({ subject, figure, explain, onClose }: Props): ReactNode {
  const headingId = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  const [trail, setTrail] = useState([figure]);
  const [shown = figure, previous] = trail;
  const steps = explain(shown);

  useEffect(() => {
    if (!dialog.current?.open) dialog.current?.showModal();
    dialog.current?.scrollTo(0, 0);
    heading.current?.focus();
  }, [shown]);

  return (
    <dialog ref={dialog} className={classes.dialog} aria-labelledby={headingId} closedby="any" onClose={onClose}>
      <div className={classes.top}>
        <h2 id={headingId} ref={heading} tabIndex={-1}>
          <small>How this was worked out</small> {subject}: {FIGURE_LABELS[shown]}
        </h2>
        <button type="button" aria-label="Close" onClick={() => dialog.current?.close()}>
          <X size={22} />
        </button>
      </div>
      <div className={classes.steps}>
        {steps.length === 0 && <p>At these amounts there is nothing to add up: it comes to $0.00.</p>}
        {steps.map((step, position) => (
          <Step key={position} step={step} onOpen={(next) => setTrail([next, ...trail])} />
        ))}
        {previous && (
          <Button variant="text" onClick={() => setTrail(trail.slice(1))}>
            <ArrowLeft size={18} />
            Back to {FIGURE_LABELS[previous]}
          </Button>
        )}
      </div>
    </dialog>
  );
}
