import { screen, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { test as base } from 'vitest';
import { type Site, startSite } from '../site';
import { Tab } from './tab';

export { screen, waitFor, within } from '@testing-library/react';
export { expect } from 'vitest';

export const user = userEvent.setup({ delay: null, pointerEventsCheck: 0 });

// A reload resets every module, this one included.
const worker = globalThis as { site?: Site };

/** The server starts for the first test that asks for `site` or `tab`, and serves the rest of the worker's files. */
export const test = base.extend<{ site: Site; tab: Tab }>({
  site: [
    async ({}, use) => {
      if (worker.site) return use(worker.site);
      worker.site = await startSite();
      await use(worker.site);
      await worker.site.stop();
    },
    { scope: 'worker' },
  ],
  tab: async ({ site }, use) => {
    const tab = new Tab(site);
    await use(tab);
    tab.close();
  },
});

type Name = string | RegExp;

// They also look whenever the document changes, and each look walks all of it.
const SELDOM = { interval: 500 };

const queries = (scope?: HTMLElement) => (scope ? within(scope) : screen);

/** Waits for the one element with this role and name. */
export const find = (role: string, name?: Name, scope?: HTMLElement) =>
  queries(scope).findByRole(role, { name }, SELDOM);

/** Waits for the field with this label, with or without what marks it as required or optional. */
export const field = (label: Name, scope?: HTMLElement) =>
  queries(scope).findByLabelText<HTMLInputElement>(
    typeof label === 'string' ? (text) => [text, text.replace(/\s*(\*|\(optional\))$/, '')].includes(label) : label,
    { selector: 'input, select, textarea' },
    SELDOM,
  );

export const press = async (name: Name, scope?: HTMLElement) => user.click(await find('button', name, scope));

/** Replaces each field's text in one paste, since typing would render the form again for every letter. */
export async function fill(values: Record<string, string>, scope?: HTMLElement) {
  for (const [label, value] of Object.entries(values)) {
    await user.clear(await field(label, scope));
    if (value) await user.paste(value);
  }
}
