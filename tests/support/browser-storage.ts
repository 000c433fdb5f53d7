import { gunzipSync, gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

/** All that a site has stored in a browser, bar its cookies and its copy of the app. Bytes are `{ $bytes }`. */
export interface BrowserStorage {
  localStorage: Record<string, string>;
  databases: {
    name: string;
    version: number;
    stores: {
      name: string;
      keyPath: string | null;
      indexes: { name: string; keyPath: string }[];
      records: { key: any; value: any }[];
    }[];
  }[];
}

/** Gzip and then base64, so that a recording of repetitive sample files stays small. */
export const packBytes = (bytes: Buffer) => gzipSync(bytes).toString('base64');
export const unpackBytes = (text: string) => gunzipSync(Buffer.from(text, 'base64'));

export async function readStorage(page: Page): Promise<BrowserStorage> {
  const json = await page.evaluate(async () => {
    const databases: object[] = [];
    for (const { name } of await indexedDB.databases()) {
      const opening = indexedDB.open(name!);
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      const db = opening.result;
      const stores: object[] = [];
      for (const storeName of db.objectStoreNames) {
        const store = db.transaction(storeName).objectStore(storeName);
        const indexes = [...store.indexNames].map((index) => ({ name: index, keyPath: store.index(index).keyPath }));
        const [keys, values] = [store.getAllKeys(), store.getAll()];
        await new Promise((resolve) => values.addEventListener('success', resolve));
        const records = keys.result.map((key, at) => ({ key, value: values.result[at] }));
        stores.push({ name: storeName, keyPath: store.keyPath, indexes, records });
      }
      databases.push({ name, version: db.version, stores });
      db.close();
    }
    return JSON.stringify({ localStorage: { ...localStorage }, databases }, (_, value) =>
      value instanceof ArrayBuffer
        ? { $bytes: btoa(Array.from(new Uint8Array(value), (byte) => String.fromCharCode(byte)).join('')) }
        : value,
    );
  });
  return JSON.parse(json, (key, value) => (key === '$bytes' ? packBytes(Buffer.from(value, 'base64')) : value));
}

/** The page must be on the site, at an address that does not start the app. */
export async function writeStorage(page: Page, storage: BrowserStorage) {
  const json = JSON.stringify(storage, (key, value) =>
    key === '$bytes' ? unpackBytes(value).toString('base64') : value,
  );
  await page.evaluate(async (text) => {
    const stored: BrowserStorage = JSON.parse(text, (_, value) =>
      value?.$bytes ? Uint8Array.from(atob(value.$bytes), (character) => character.charCodeAt(0)).buffer : value,
    );
    Object.assign(localStorage, stored.localStorage);
    for (const { name, version, stores } of stored.databases) {
      const opening = indexedDB.open(name, version);
      opening.addEventListener('upgradeneeded', () => {
        for (const { name: storeName, keyPath, indexes, records } of stores) {
          const store = opening.result.createObjectStore(storeName, { keyPath });
          for (const index of indexes) store.createIndex(index.name, index.keyPath);
          for (const { key, value } of records) store.put(value, keyPath ? undefined : key);
        }
      });
      await new Promise((resolve) => opening.addEventListener('success', resolve));
      opening.result.close();
    }
  }, json);
}

export const recordsIn = ({ databases }: BrowserStorage, database: string, store: string) =>
  databases
    .find(({ name }) => name === database)
    ?.stores.find(({ name }) => name === store)
    ?.records.map(({ value }) => value) ?? [];
