// A scan in the making is a draft in the outbox for each of its shots, so signing out treats it as it does a file.
import type { Action } from '../../../lib/outbox/action';
import type { Kind } from '../../../lib/outbox/kind';
import { listActions, removeAction } from '../../../lib/outbox/store';
import { filesAmong, type Labels } from '../sending/file-action';
import type { Corners } from './picture/geometry';

const SHOT = 'shot';

/** What a scan is for. With no labels, it joins the files chosen on the Upload tab. */
export interface Purpose {
  labels: Labels;
  whose?: string;
}

/** A stored format, like `Action`. Its bytes are the photo as it was taken. */
export interface Shot extends Action, Purpose {
  name: string;
  size: number;
  /** Its place among the pages. */
  order: number;
  /** Quarter turns, clockwise. */
  turns: number;
  /** Left out until its owner has moved them or kept the page. */
  corners?: Corners;
  /** Its owner has seen where it will be cut. */
  kept?: boolean;
}

export const scanOf = ({ labels }: Purpose): string => String(labels.requestItemId ?? labels.clientId ?? '');

const isShot = (action: Action): action is Shot => action.kind === SHOT;

/** Those that are not yet part of a file, in the order of the pages. They come back if that file is lost. */
export function shotsAmong(actions: Action[]): Shot[] {
  const used = filesAmong(actions).flatMap(({ state, madeFrom = [] }) => (state === 'lost' ? [] : madeFrom));
  const shots = actions.filter(isShot).filter(({ id }) => !used.includes(id));
  return shots.toSorted((a, b) => a.order - b.order);
}

/** A shot goes only once the file that was made from it is whole on the disk, or has been received. */
export async function removeUsedShots(): Promise<void> {
  const actions = await listActions();
  const safe = filesAmong(actions).filter(
    ({ state, inMemory, spare }) => state === 'done' || spare || (state === 'queued' && !inMemory),
  );
  const used = safe.flatMap(({ madeFrom = [] }) => madeFrom);
  for (const { id } of actions) if (used.includes(id)) await removeAction(id);
}

export const shotKind: Kind<Shot> = {
  name: SHOT,
  noun: 'scanned page',
  send: () => Promise.reject(new Error('A shot is always a draft.')),
  tidy: removeUsedShots,
};
