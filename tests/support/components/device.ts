import { randomUUID } from 'node:crypto';
import { fireEvent } from '@testing-library/react';
import { openDB } from 'idb';
import type { ApiClient } from '../api-client';
import { pdfBytes, sha256 } from '../sample-files';
import type { Site } from '../site';
import type { Tab } from './tab';
import { expect, field, fill, find, press, screen, user, waitFor, within } from './test';

export const tabPath = (name: string) => `/client-portal?tab=${name}`;

export const pdf = (name: string, size?: number) => new File([pdfBytes(size)], name);

export const openTab = async (name: string) => user.click(await find('tab', new RegExp(`^${name}`)));

export const shows = (element: HTMLElement, text: string | RegExp) =>
  waitFor(() => expect(element).toHaveTextContent(text));

export const pick = async (label: string, ...files: File[]) =>
  void fireEvent.change(await field(label), { target: { files } });

const rowsOf = (list: string) => {
  const found = screen.queryByLabelText(list, { selector: 'ul, ol' });
  return [...(found?.children ?? [])].map((row) => row.textContent);
};

/** Waits until the list has one row for each of these patterns. */
export const expectRows = (list: string, ...patterns: (string | RegExp)[]) =>
  waitFor(() => expect(rowsOf(list)).toEqual(patterns.map((pattern) => expect.stringMatching(pattern))));

export async function upload(...files: File[]) {
  await pick('Files to upload', ...files);
  await expectRows('Chosen files', ...files.map(({ name }) => name));
  await press('Upload Files Securely');
  await expectRows('Chosen files');
}

export const item = (label: string) => find('listitem', label);

export async function write(message: string) {
  await fill({ 'Your message': message });
  await press('Send');
  await within(await find('log')).findByText(message);
}

export async function signIn({ email, password }: ApiClient) {
  await fill({ Email: email, Password: password });
  await press('Sign In');
  await find('button', 'Sign Out');
}

/** Opens the dashboard, and waits until the device has kept the lists that it fetches for use offline. */
export async function visit(tab: Tab, client: ApiClient) {
  await tab.openPortal('/client-portal', client);
  const lists = [/messages\(/, /files\(.*?"first":50/, /requests\(.*?DONE/, /requests\(.*?OWED/];
  await expectKept((replies) => lists.every((list) => Object.keys(replies.cache.ROOT_QUERY).some(list.test, list)));
}

export const expectKept = (holds: (replies: any) => boolean) =>
  waitFor(async () => expect((await stored('device/entries')).some((entry) => entry.cache && holds(entry))).toBe(true));

/** Works on one of the device's own stores, given as `database/store`. */
export async function onDevice<Result>(path: string, work: (store: any) => Promise<Result>) {
  const [database, store] = path.split('/');
  const db = await openDB(database);
  return work(db.transaction(store, 'readwrite').store).finally(() => db.close());
}

export const stored = (path: string) => onDevice<any[]>(path, (store) => store.getAll());

/** Uses up the client's 5 GB. Returns what frees it. */
export async function fillQuota(site: Site, client: ApiClient) {
  const batchId = randomUUID();
  const ids: string[] = [];
  while (ids.length < 3) ids.push((await client.upload(pdfBytes(), { batchId })).file.id);
  await site.sql('update client_file set size = 2000000000 where id = any($1)', [ids]);
  return () => Promise.all(ids.map((id) => client.mutate('fileWithdraw', { id })));
}

export const messagesOf = async (client: ApiClient): Promise<string[]> =>
  (await client.query('{ messages(first: 100) { nodes { body } } }')).messages.nodes.map(({ body }) => body).reverse();

export const filesOf = async (client: ApiClient) =>
  (await client.query('{ files(first: 100) { nodes { id name sha256 notes } } }')).files.nodes;

/** Waits until the server holds exactly these files for the client, once each, with the same hashes. */
export async function expectArrived(client: ApiClient, ...files: File[]) {
  const hashes = await Promise.all(
    files.map(async (file) => `${file.name} ${sha256(Buffer.from(await file.arrayBuffer()))}`),
  );
  await eventually(async () => (await filesOf(client)).map((file) => `${file.name} ${file.sha256}`).sort()).toEqual(
    hashes.sort(),
  );
}

export const eventually = <Value>(look: () => Value) => expect.poll(look, { timeout: 20_000, interval: 150 });
