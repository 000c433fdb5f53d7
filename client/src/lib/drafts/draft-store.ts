// What a person has typed and not yet sent. A client's stays on the device, and staff's lasts as long as the browser tab.
import type { ViewerFragment } from '../../gql/graphql';
import { createStore } from '../store';

const PREFIX = 'portal-draft ';

type Writer = Pick<ViewerFragment, 'id' | 'isAdmin'>;

/** A browser may refuse its storage, or be full. The form then still works, without a draft. */
function safely<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const storageOf = ({ isAdmin }: Writer): Storage => (isAdmin ? sessionStorage : localStorage);

const keyOf = (ownerId: string, name = ''): string => `${PREFIX}${ownerId} ${name}`;

const keysIn = (storage: () => Storage, prefix: string): string[] =>
  safely(() => Object.keys(storage()).filter((key) => key.startsWith(prefix))) ?? [];

export function readDraft<Value>(writer: Writer, name: string): Value | undefined {
  return safely(() => JSON.parse(storageOf(writer).getItem(keyOf(writer.id, name)) ?? 'null') ?? undefined);
}

const removals = createStore(0);

export const onDraftRemoved = removals.subscribe;

/** Null removes it. */
export function writeDraft(writer: Writer, name: string, json: string | null): void {
  const key = keyOf(writer.id, name);
  safely(() => (json === null ? storageOf(writer).removeItem(key) : storageOf(writer).setItem(key, json)));
  if (json === null) removals.set(removals.get() + 1);
}

const STORAGES = [(): Storage => localStorage, (): Storage => sessionStorage];

export const holdsDrafts = (): boolean => STORAGES.some((storage) => keysIn(storage, PREFIX).length > 0);

export function removeAllDrafts(): void {
  for (const storage of STORAGES) for (const key of keysIn(storage, PREFIX)) storage().removeItem(key);
}

/** A client's drafts, in the form that `restoreDeviceDrafts` takes. */
export function deviceDrafts(ownerId: string): Record<string, string> {
  const keys = keysIn(() => localStorage, keyOf(ownerId));
  return Object.fromEntries(keys.map((key) => [key, localStorage.getItem(key) ?? '']));
}

export function removeDeviceDrafts(ownerId: string): void {
  for (const key of Object.keys(deviceDrafts(ownerId))) localStorage.removeItem(key);
}

export function restoreDeviceDrafts(drafts: Record<string, string>): void {
  for (const [key, json] of Object.entries(drafts))
    safely(() => localStorage.getItem(key) ?? localStorage.setItem(key, json));
}
