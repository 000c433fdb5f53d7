import type { UseFormInput, UseFormReturnType } from '@mantine/form';
import { type Failure, type Outcome } from '../../../lib/apollo/use-action';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { uuid } from '../../../lib/uuid';

type Keyed<Values> = Values & { requestId: string };

export interface MoneyForm<Values> {
  form: UseFormReturnType<Keyed<Values>>;
  /** Ends the form if it went through. What it returns is for `Form`'s `onSubmit`. */
  finish: (outcome: Outcome<unknown>) => Failure | void;
}

/** A dialog's form that outlasts a click outside, with a request id that lasts as long, so that no retry records it twice. */
export function useMoneyForm<Values extends object>(
  name: string,
  initial: Values,
  validate: UseFormInput<Keyed<Values>>['validate'],
  onClose: () => void,
): MoneyForm<Values> {
  const [form, draft] = useDraftForm<Keyed<Values>>(name, {
    initialValues: { ...initial, requestId: uuid() },
    validate,
  });
  function finish(outcome: Outcome<unknown>): Failure | void {
    if (!outcome.ok && !outcome.problems.some(({ code }) => code === 'ALREADY_RECORDED')) return outcome;
    if (!outcome.ok) {
      form.setValues({ requestId: uuid() } as Partial<Keyed<Values>>);
      return outcome;
    }
    draft.discard();
    onClose();
  }
  return { form, finish };
}
