import { useForm, type UseFormInput, type UseFormReturnType } from '@mantine/form';
import { useEffectEvent, useLayoutEffect, useState } from 'react';
import { useViewer } from '../session/use-session';
import { readDraft, writeDraft } from './draft-store';

export interface Draft {
  /** The form opened on typing from earlier, and still holds some. */
  restored: boolean;
  /** Puts the form back as it would be without any typing, and removes the draft. For after sending, too. */
  discard: () => void;
}

interface Stored<Values> {
  values: Values;
  /** What the typing started from, so that `useEdit` can tell it from what someone else has changed since. */
  was: Values;
}

/**
 * Mantine's `useForm`, with what is typed kept under `name` until it is discarded. The values must be JSON, and hold no
 * password. A component that is given another name needs a new `key`.
 */
export function useDraftForm<Values extends object>(
  name: string,
  options: UseFormInput<Values> & { initialValues: Values },
): [UseFormReturnType<Values>, Draft] {
  const viewer = useViewer();
  const [stored] = useState(() => readDraft<Stored<Values>>(viewer, name));
  // A draft from an earlier release may lack a field.
  const form = useForm<Values>({ ...options, initialValues: { ...options.initialValues, ...stored?.values } });
  useState(() => stored && form.setInitialValues({ ...options.initialValues, ...stored.was }));

  const [values, was] = [form.values, form.getInitialValues()];
  const json = JSON.stringify(values) === JSON.stringify(was) ? null : JSON.stringify({ values, was });
  const keep = useEffectEvent((latest: string | null) => writeDraft(viewer, name, latest));
  useLayoutEffect(() => keep(json), [json]);

  const [restored, setRestored] = useState(Boolean(stored));
  if (restored && json === null) setRestored(false);

  function discard(): void {
    // At once, since the form may be closing.
    writeDraft(viewer, name, null);
    form.reset();
  }
  return [form, { restored, discard }];
}
