import { type SyntheticEvent, useState } from 'react';
import type { Problem } from '#common/problem';
import { toast } from '../toast';

export type Values = Record<string, string>;

interface Options {
  /** Fetches the code that validates and sends, which no page carries until someone uses the form. */
  load: () => Promise<(values: Values) => Promise<Problem[]>>;
  /** The form is cleared unless it was changed while it was being sent. */
  onSent: (outcome: { sent: Values; isCleared: boolean }) => void;
  failure: { title: string; fallback: string };
}

export interface SiteForm {
  busy: boolean;
  /** By field name. */
  errors: Values;
  /** Why the last attempt failed, when no field was at fault. */
  failure: string | null;
  /** The last attempt worked, but the form holds changes that came too late for it. */
  hasUnsentChanges: boolean;
  prepare: () => void;
  clearError: (field: string) => void;
  submit: (event: SyntheticEvent<HTMLFormElement>) => Promise<void>;
}

const OFFLINE = 'You are offline. Try again when you have a connection.';

export const readValues = (form: HTMLFormElement): Values => Object.fromEntries(new FormData(form)) as Values;

export function focusField(form: HTMLFormElement, name: string, options?: FocusOptions): void {
  form.querySelector<HTMLElement>(`[name="${name}"]`)?.focus(options);
}

/** The fields hold their own text, so whatever was typed before the page's code arrived is still there after. */
export function useForm({ load, onSent, failure: { title, fallback } }: Options): SiteForm {
  const [busy, setBusy] = useState(false);
  const [errors, setErrors] = useState<Values>({});
  const [failure, setFailure] = useState<string | null>(null);
  const [hasUnsentChanges, setHasUnsentChanges] = useState(false);

  async function send(values: Values): Promise<Problem[]> {
    // A browser remembers a failed import until the page reloads, so none is tried while offline.
    if (!navigator.onLine) return [{ code: 'NOT_SENT', message: OFFLINE }];
    try {
      return await (
        await load()
      )(values);
    } catch {
      return [{ code: 'NOT_SENT', message: fallback }];
    }
  }

  async function submit(event: SyntheticEvent<HTMLFormElement>): Promise<void> {
    event.preventDefault();
    if (busy) return;
    const form = event.currentTarget;
    setBusy(true);
    setFailure(null);
    setHasUnsentChanges(false);
    const sent = readValues(form);
    const problems = await send(sent);
    setBusy(false);
    setErrors(Object.fromEntries(problems.flatMap(({ field, message }) => (field ? [[field, message]] : []))));
    const [first] = problems;
    if (!first) {
      const isCleared = Object.entries(readValues(form)).every(([name, text]) => text === sent[name]);
      if (isCleared) form.reset();
      setHasUnsentChanges(!isCleared);
      onSent({ sent, isCleared });
    } else if (first.field && form.elements.namedItem(first.field)) {
      focusField(form, first.field);
    } else {
      setFailure(first.message);
      toast({ tone: 'error', title, message: first.message });
    }
  }

  return {
    busy,
    errors,
    failure,
    hasUnsentChanges,
    submit,
    prepare: () => void (navigator.onLine && load().catch(() => undefined)),
    clearError: (field) => setErrors((all) => (all[field] ? { ...all, [field]: '' } : all)),
  };
}
