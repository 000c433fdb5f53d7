import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import type { DocumentNode, FieldNode, OperationDefinitionNode } from 'graphql';
import * as generated from '../../client/src/gql/graphql';
import { fields } from '../api/access-table';
import { root } from './releases';

/** What release 0.1.0's first visit stored. */
export const MOST_STORED_BYTES = 3_365_000;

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
