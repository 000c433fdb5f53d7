import type { UseFormReturnType } from '@mantine/form';
import { useEffect, useEffectEvent, useRef } from 'react';

/**
 * Goes before `useEdit`. What it returns is told each save's values, as they will be stored, so that someone who types on
 * while it is under way is not told that someone else made that change.
 */
export function useOwnSave<Values extends object>(
  form: UseFormReturnType<Values>,
  stored: Values,
): (saving: Partial<Values>) => void {
  const sent = useRef<Partial<Values>>({});
  const settle = useEffectEvent((json: string) => {
    const now = JSON.parse(json);
    const own = Object.entries(sent.current).filter(
      ([key, value]) => JSON.stringify(value) === JSON.stringify(now[key]),
    );
    if (own.length === 0) return;
    form.setInitialValues({ ...form.getInitialValues(), ...Object.fromEntries(own) });
    // Those are held in a ref, so the form must be drawn again to see that it is saved.
    form.setValues({});
  });
  const json = JSON.stringify(stored);
  useEffect(() => settle(json), [json]);
  return (saving) => {
    sent.current = saving;
    form.setValues(saving);
  };
}
