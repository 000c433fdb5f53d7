import { uuid } from '../../../lib/uuid';

const STORAGE_KEY = 'contact-draft';

interface Draft {
  version: 1;
  /** Outlasts a reload with the text, so that sending again after a lost reply is still known as a repeat. */
  submissionId: string;
  values: Record<string, string>;
}

let draft: Draft | undefined;

function stored(): Draft | undefined {
  try {
    const found = JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? 'null');
    return found?.version === 1 ? found : undefined;
  } catch {
    return undefined;
  }
}

/** The unsent message. It is kept for this tab only, since the computer may be shared. */
export function currentDraft(): Draft {
  return (draft ??= stored() ?? { version: 1, submissionId: uuid(), values: {} });
}

export function keepDraft(values: Draft['values']): void {
  draft = { ...currentDraft(), values };
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify(draft));
  } catch {
    // Storage is blocked or full: the draft still lasts until a reload.
  }
}

/** Forgets a draft that has been sent, unless more was typed in the meantime. */
export function dropDraft(sent: Draft['values']): void {
  if (Object.entries(currentDraft().values).some(([name, text]) => text && text !== sent[name])) return;
  draft = undefined;
  try {
    sessionStorage.removeItem(STORAGE_KEY);
  } catch {
    // Storage is blocked.
  }
}
