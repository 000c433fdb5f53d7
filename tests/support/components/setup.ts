import 'fake-indexeddb/auto';
import * as matchers from '@testing-library/jest-dom/matchers';
import { cleanup, configure } from '@testing-library/react';
import { IDBFactory } from 'fake-indexeddb';
import React from 'react';
import { beforeEach, expect, vi } from 'vitest';

expect.extend(matchers);
// The default prints the whole document at every poll that finds nothing. A failed test prints its text once, below.
const getElementError = (message: string | null) =>
  Object.assign(new Error(message ?? ''), { name: 'TestingLibraryElementError' });
configure({ asyncUtilTimeout: 20_000, getElementError });
// React's development build takes a stack trace for every element, to adorn its warnings, until this count says enough.
const internals = React.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE;
Object.defineProperty(internals, 'recentlyCreatedOwnerStacks', { get: () => Infinity, set() {}, configurable: true });

/** Each test has a new device, and fails on an error in its console. */
beforeEach(({ task }) => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  localStorage.clear();
  sessionStorage.clear();
  const { mock } = vi.spyOn(console, 'error');
  return () => {
    if (task.result?.state === 'fail') console.log(document.body.textContent);
    cleanup();
    vi.useRealTimers();
    expect(mock.calls).toEqual([]);
  };
});
