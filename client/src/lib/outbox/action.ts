import type { Problem } from '#common/problem';

export type ActionState =
  /** Its bytes are being copied into the device's database. */
  | 'saving'
  /** Sent whenever it can be. */
  | 'queued'
  | 'done'
  /** The server said no. It stays whole, until its owner tries again or discards it. */
  | 'refused'
  /** Its bytes are gone, damaged or were never fit to save. */
  | 'lost'
  /** Discarded after it may have left. The server has yet to be asked. */
  | 'cancelled';

/**
 * Something that a person did, to which each kind adds its own fields. It is a stored format: a field may be added, if
 * a record without it still makes sense.
 */
export interface Action {
  /** The same on every try, which is how the server knows a repeat. */
  id: string;
  kind: string;
  /** The login that it is sent as. */
  ownerId: string;
  /** Its place in the order: when it was made, or just after the one before if the clock has gone back. */
  position: number;
  /** The ids of what it concerns. It waits for every earlier action that shares one. */
  subjects: string[];
  state: ActionState;
  /** Saved, but its owner has not yet said to send it. */
  draft?: boolean;
  /** The checklist item for which a draft is being made, whose checklist is then not finished. */
  draftFor?: string;
  /** Earlier actions without which it would be untrue. */
  needs?: string[];
  /** What its bytes are encrypted with. */
  bytesKey?: string;
  /** The device had no room for it, so it lasts only as long as this page. */
  inMemory?: boolean;
  /** A call has gone out, so the server may have it. */
  attempted?: boolean;
  sending?: boolean;
  /** When the server last failed over it. It goes to the back, so that one bad action cannot hold up the rest. */
  faultedAt?: number;
  waitUntil?: number;
  problem?: Problem;
  /** It failed, and something sent since stands in for it. */
  replaced?: boolean;
  /** It is a copy of something sent or waiting, so nothing is lost with it. */
  spare?: boolean;
  doneAt?: number;
  /** Its owner discarded it, but the server already had it. */
  arrivedAnyway?: boolean;
  /** It is done, and its owner no longer needs telling. */
  dismissed?: boolean;
}

/** Whether this device holds something that the firm does not. */
export const isUnsent = ({ state }: Action): boolean => ['saving', 'queued', 'refused'].includes(state);

export const isUnderWay = ({ state, draft }: Action): boolean => (state === 'saving' || state === 'queued') && !draft;

/** It will not go until its owner does something. */
export const hasFailed = ({ state, replaced }: Action): boolean =>
  (state === 'refused' || state === 'lost') && !replaced;

/** The actions that are to be sent before this one. */
export function earlierThan(action: Pick<Action, 'position' | 'subjects'>, all: Action[]): Action[] {
  return all.filter(
    (other) =>
      other.position < action.position &&
      isUnderWay(other) &&
      other.subjects.some((id) => action.subjects.includes(id)),
  );
}
