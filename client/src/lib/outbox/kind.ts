import type { ApolloClient } from '@apollo/client';
import type { DocumentNode } from 'graphql';
import { plural } from '#common/text';
import type { Action } from './action';

/** What the outbox knows as it hands an action over to be sent. */
export interface Turn {
  /** All of the owner's actions. */
  own: Action[];
  /** Those that nothing holds back, this one first. */
  ready: Action[];
  /** False once the sender is out of time. */
  keepGoing: () => boolean;
}

export interface Description {
  /** What the person did, as in "Your message". */
  title: string;
  /** What they typed. */
  words?: string | null;
  /** The address of the screen on which they did it. */
  path: string;
  /** That screen shows the refusal itself. */
  inPlace?: boolean;
}

/** A sort of action. A feature defines it and `app/outbox-kinds.ts` lists it. The service worker loads it too. */
export interface Kind<Own extends Action = Action> {
  /** Stored with each action, so it never changes. */
  name: string;
  /** What it sends, which decides what is asked for again. Without it, everything on screen is. */
  mutation?: DocumentNode;
  /** What one is called in a count. Without it, nobody is troubled about one that is unsent or refused. */
  noun?: string;
  /** Such actions take long. They go in any order among themselves, beside the rest and not ahead of them. */
  bulky?: boolean;
  /** Records what became of the action. It throws when the same thing should be tried again later. */
  send(action: Own, turn: Turn): Promise<void>;
  /** Settles one that was discarded after it may have left. Without this, such an action cannot be discarded. */
  cancel?(action: Own): Promise<void>;
  /** Runs before each round of sending, signed in or not. */
  tidy?(): Promise<void>;
  /** They come in numbers, so their own list shows each refusal, in place of a notice. */
  hasOwnList?: boolean;
  /** For the notice that one was refused, or arrived after it was discarded. */
  describe?(action: Own): Description;
  /** The lists on the device that it changes, apart from the dashboard. */
  lists?(action: Own): ApolloClient.QueryOptions[];
  /** It changes the signed-in person's own details. */
  changesViewer?: boolean;
  /** What to announce when one is done, and when one is refused. */
  toasts?: { done?: string; refused: [title: string, message?: string] };
}

export const kindOf = (action: Pick<Action, 'kind'>, kinds: Kind[]): Kind | undefined =>
  kinds.find(({ name }) => name === action.kind);

/** As in "2 files and 1 message". */
export function countByKind(actions: Pick<Action, 'kind'>[], kinds: Kind[]): { count: number; text: string } {
  const nouns = actions.flatMap((action) => kindOf(action, kinds)?.noun ?? []);
  const parts = [...new Set(kinds.map(({ noun }) => noun))].flatMap((noun) =>
    noun && nouns.includes(noun) ? plural(nouns.filter((other) => other === noun).length, noun) : [],
  );
  return { count: nouns.length, text: parts.length > 1 ? new Intl.ListFormat('en-GB').format(parts) : parts.join() };
}
