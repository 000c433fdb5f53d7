import { SECOND_MS } from '#common/limits';
import { NotSignedIn } from '../session/as-owner';
import { currentCredentials } from '../session/credentials';
import { type Action, earlierThan, hasFailed } from './action';
import { type Kind, kindOf } from './kind';
import { asSender } from './sender-lock';
import { actionsOf, editAction, editWhileQueued, listActions } from './store';

// How soon a message that is written during a long upload is noticed.
const LOOK_AGAIN_MS = SECOND_MS;
const REST_MS = 5 * SECOND_MS;

const NEEDS_UNMET = { code: 'NEEDS_UNMET', message: 'It was held back, because something earlier did not reach us.' };

export type SendResult =
  | { next: 'nothing' }
  /** What is left belongs to someone who is not signed in. */
  | { next: 'sign-in' }
  | { next: 'retry' }
  | { next: 'wait'; until: number };

const needsServer = ({ state, draft }: Action): boolean => (state === 'queued' && !draft) || state === 'cancelled';

/** One at a time in each lane, so that a message never waits behind a large file. */
const laneOf = (action: Action, kinds: Kind[]): string => (kindOf(action, kinds)?.bulky ? action.kind : '');

/** What nothing holds back, in the order in which it should go. */
function readyAmong(own: Action[], kinds: Kind[]): Action[] {
  function isReady(action: Action): boolean {
    const kind = kindOf(action, kinds);
    // A kind that is not known here is a later release's, in another tab.
    if (!kind || !needsServer(action)) return false;
    if (action.state === 'cancelled') return true;
    const ahead = earlierThan(action, own).filter((other) => !(kind.bulky && other.kind === kind.name));
    return ahead.length === 0 && (action.waitUntil ?? 0) <= Date.now();
  }
  return own.filter(isReady).toSorted((a, b) => (a.faultedAt ?? 0) - (b.faultedAt ?? 0));
}

async function sendFirst(ready: Action[], own: Action[], kinds: Kind[], keepGoing: () => boolean): Promise<void> {
  // A cancelled file may hold room on the server that the next one needs.
  const action = ready.find(({ state }) => state === 'cancelled') ?? ready[0];
  const kind = action && kindOf(action, kinds);
  if (!action || !kind) return;
  if (action.state === 'cancelled') await kind.cancel?.(action);
  else if (own.some((other) => action.needs?.includes(other.id) && hasFailed(other))) {
    await editWhileQueued(action, { state: 'refused', problem: NEEDS_UNMET });
  } else await kind.send(action, { own, ready, keepGoing });
}

function whatNext(own: Action[]): SendResult {
  const left = own.filter(needsServer);
  if (left.length === 0) return { next: 'nothing' };
  const times = left.flatMap(({ waitUntil = 0 }) => (waitUntil > Date.now() ? waitUntil : []));
  return { next: 'wait', until: times.length > 0 ? Math.min(...times) : Date.now() + REST_MS };
}

async function sendAll(ownerId: string, kinds: Kind[], keepGoing: () => boolean): Promise<SendResult> {
  const busy = new Map<string, Promise<unknown>>();
  // A lane that has failed rests while the other works. With both stopped, the caller decides when to try again.
  const failed = new Map<string, { error: unknown; at: number }>();
  function start(lane: string, work: Promise<void>): void {
    const noted = work.then(
      () => failed.delete(lane),
      (error: unknown) => failed.set(lane, { error, at: Date.now() }),
    );
    busy.set(
      lane,
      noted.then(() => busy.delete(lane)),
    );
  }

  try {
    for (;;) {
      // A lane that ends while the list is being read may have left it out of date.
      const wereBusy = [...busy.keys()];
      const own = await actionsOf(ownerId);
      const ready = keepGoing() ? readyAmong(own, kinds) : [];
      for (const lane of new Set(ready.map((action) => laneOf(action, kinds)))) {
        const failedAt = failed.get(lane)?.at;
        const rests = failedAt !== undefined && (wereBusy.length === 0 || Date.now() - failedAt < REST_MS);
        if (rests || wereBusy.includes(lane)) continue;
        const inLane = ready.filter((action) => laneOf(action, kinds) === lane);
        start(lane, sendFirst(inLane, own, kinds, keepGoing));
      }
      if (wereBusy.some((lane) => !busy.has(lane))) continue;
      if (busy.size > 0) {
        await Promise.race([...busy.values(), new Promise((resolve) => setTimeout(resolve, LOOK_AGAIN_MS))]);
        continue;
      }
      const [failure] = failed.values();
      if (failure) throw failure.error;
      return keepGoing() ? whatNext(own) : { next: 'retry' };
    }
  } finally {
    await Promise.all(busy.values());
  }
}

/** Puts right what a closed page left half done. */
async function tidy(kinds: Kind[]): Promise<void> {
  for (const kind of kinds) await kind.tidy?.().catch(() => undefined);
  for (const { id, sending } of await listActions()) {
    if (sending) await editAction(id, () => ({ sending: false })).catch(() => undefined);
  }
}

/** For while nobody is signed in. */
export const tidyOutbox = (kinds: Kind[]): Promise<void> => asSender(() => tidy(kinds)).catch(() => undefined);

/** Sends the signed-in person's actions, and says what to do next. It runs in the page and in the service worker. */
export async function sendOutbox(kinds: Kind[], keepGoing: () => boolean = () => true): Promise<SendResult> {
  try {
    return await asSender(async () => {
      await tidy(kinds);
      if (!(await listActions()).some(needsServer)) return { next: 'nothing' };
      const credentials = await currentCredentials();
      return credentials ? sendAll(credentials.viewer.id, kinds, keepGoing) : { next: 'sign-in' };
    });
  } catch (error) {
    return { next: error instanceof NotSignedIn ? 'sign-in' : 'retry' };
  }
}
