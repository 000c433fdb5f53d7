import 'fake-indexeddb/auto';
import * as matchers from '@testing-library/jest-dom/matchers';
import { cleanup, configure } from '@testing-library/react';
import { IDBFactory } from 'fake-indexeddb';
import { beforeEach, expect, vi } from 'vitest';

expect.extend(matchers);
configure({ asyncUtilTimeout: 20_000 });

/** Each test has a new device, and fails on an error in its console. */
beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory());
  localStorage.clear();
  sessionStorage.clear();
  const { mock } = vi.spyOn(console, 'error');
  return () => {
    cleanup();
    vi.useRealTimers();
    expect(mock.calls).toEqual([]);
  };
});
