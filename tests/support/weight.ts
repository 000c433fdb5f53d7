import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { DocumentNode, FieldNode, OperationDefinitionNode } from 'graphql';
import * as generated from '../../client/src/gql/graphql';
import { fields } from '../api/access-table';
import { root } from './releases';

/** What release 0.1.0's first visit stored. */
export const MOST_STORED_BYTES = 3_365_000;

export const MOST_FIRST_SCRIPT_BYTES = 750_000;

/**
 * An init script. `filesInPage` is when the client's own files enter the document, and `filesDrawn` when the frame
 * that shows them has been drawn, both from the start of the navigation.
 */
export const WATCH_FIRST_SCREEN = `window.filesDrawn = new Promise((resolve) => {
  const watcher = new MutationObserver(() => {
    if (!document.querySelector('[aria-label="Recent files"]')) return;
    watcher.disconnect();
    window.filesInPage = performance.now();
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
  });
  watcher.observe(document, { childList: true, subtree: true });
})`;

/** Each script that the page had asked for by the time that it showed the client's files, uncompressed. */
export const firstScripts = (page: Page) =>
  page.evaluate(async () => {
    await window.filesDrawn;
    const paths = performance
      .getEntriesByType('resource')
      .filter(({ name, startTime }) => /\.m?js$/.test(name) && startTime <= window.filesInPage)
      .map(({ name }) => new URL(name).pathname);
    return Promise.all(
      [...new Set(paths)].map(async (path) => ({ path, bytes: (await (await fetch(path)).blob()).size })),
    );
  });

/** Each file in the service worker's caches, uncompressed. */
export const storedFiles = (page: Page) =>
  page.evaluate(async () => {
    const files: { path: string; bytes: number }[] = [];
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        const { size } = await (await cache.match(request))!.blob();
        files.push({ path: new URL(request.url).pathname, bytes: size });
      }
    }
    return files;
  });

export const totalBytes = (files: { bytes: number }[]) => files.reduce((sum, { bytes }) => sum + bytes, 0);

const isForStaff = ({ name }: FieldNode) => ['admin', 'staff', 'owner'].includes(fields[name.value]!);

const staffQueries = Object.values<DocumentNode>(generated)
  .map(({ definitions }) => definitions[0] as OperationDefinitionNode)
  .filter(({ operation, selectionSet }) => operation === 'query' && selectionSet.selections.some(isForStaff))
  .map(({ name }) => name!.value);

/** A staff screen gives itself away by a query that only staff may ask. */
export function staffQueriesIn(paths: string[]) {
  const scripts = paths.filter((path) => /^\/assets\/.*\.js$/.test(path));
  const code = scripts.map((path) => readFileSync(join(root, 'dist/client', path), 'utf8')).join();
  return staffQueries.filter((name) => new RegExp(`value:["\`]${name}["\`]`).test(code));
}
