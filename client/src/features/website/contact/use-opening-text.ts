import { type RefObject, useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router';
import { CONTACT_SERVICES } from '#common/forms';
import { focusField, readValues, type Values } from '../../../ui/site/form/use-form';
import { currentDraft } from './contact-draft';
import { planSentence, withOpening } from './opening-text';

function fill(form: HTMLFormElement, values: Values): void {
  for (const field of form.querySelectorAll<HTMLInputElement>('[name]'))
    field.value = values[field.name] ?? field.value;
}

/** Fills the form from the unsent draft, and from a link to /contact: its `?plan=`, or its state's `{ message, service }`. */
export function useOpeningText(ref: RefObject<HTMLFormElement | null>, onFilled: (values: Values) => void): void {
  const { state, search, hash } = useLocation();
  const navigate = useNavigate();

  useEffect(() => {
    const form = ref.current;
    if (!form) return;
    // What was typed before the page's code arrived is newer than the draft.
    const typed = Object.entries(readValues(form)).filter(([, text]) => text);
    fill(form, { ...currentDraft().values, ...Object.fromEntries(typed) });
    const values = readValues(form);
    if (Object.values(values).some(Boolean)) onFilled(values);
  }, [ref, onFilled]);

  useEffect(() => {
    const form = ref.current;
    const query = new URLSearchParams(search);
    const opening = state?.message ?? planSentence(query.get('plan'));
    if (!form || typeof opening !== 'string') return;
    const { message = '', ...others } = readValues(form);
    fill(form, { message: withOpening(message, opening) });
    if (CONTACT_SERVICES.includes(state?.service)) fill(form, { service: state.service });
    onFilled(readValues(form));
    form.closest('section')?.scrollIntoView();
    const firstEmpty = ['firstName', 'lastName', 'email', 'phone'].find((name) => !others[name]);
    focusField(form, firstEmpty ?? 'message', { preventScroll: true });
    query.delete('plan');
    // The plan or the state would otherwise outlast a reload, and bring the text back after it was sent.
    void navigate({ search: query.toString(), hash }, { replace: true, state: { inPlace: true } });
  }, [ref, state, search, hash, navigate, onFilled]);
}
