import type { UseFormReturnType } from '@mantine/form';
import { useEffect, useEffectEvent } from 'react';
import { claimLines } from '#common/checklist-lines';
import { type Edit, type Editable, mergeEdit } from '#common/edits';

/**
 * Keeps a form abreast of what is stored. A field that the person has not touched follows it. One that they have keeps
 * their typing, and says what someone else put there. What it returns gives the mutation's `was`.
 */
export function useEdit<Values extends Editable>(
  form: UseFormReturnType<Values>,
  stored: Values,
  labels: Record<string, string>,
  asText?: Edit<Values>['asText'],
): () => Values {
  const follow = useEffectEvent((json: string) => {
    const was = form.getInitialValues();
    if (json === JSON.stringify(was)) return;
    const typed = form.getValues();
    const mine = { ...typed, ...(typed.items && { items: claimLines(typed.items, stored.items ?? []) }) };
    const { values, conflicts } = mergeEdit({ labels, asText, was, mine, theirs: stored });
    form.setValues(values);
    for (const { field, message } of conflicts) form.setFieldError(field ?? '', message);
    form.setInitialValues(stored);
  });
  const json = JSON.stringify(stored);
  useEffect(() => follow(json), [json]);
  return form.getInitialValues;
}
