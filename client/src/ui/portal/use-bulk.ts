import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import type { Problem } from '#common/problem';
import { refreshQueries } from '../../lib/apollo/refresh';
import { attempt, type Outcome } from '../../lib/apollo/use-action';

// Small enough for the bar to move, and large enough that 10,000 clients stay inside the limit on requests.
const STEP = 25;

export interface BulkFailure {
  who: string;
  reason: string;
}

export interface BulkState {
  total: number;
  /** How many the server has answered for, failures included. */
  done: number;
  failures: BulkFailure[];
  running: boolean;
  /** Why it ended early. Running it again carries on, since each step is safe to repeat. */
  stopped?: string;
}

type Step<Item> = (items: Item[]) => Promise<{ failures: BulkFailure[]; userErrors: Problem[] }>;

export interface Bulk {
  state: BulkState | undefined;
  run: <Item>(items: Item[], step: Step<Item>) => Promise<BulkState>;
  reset: () => void;
}

/** Works through a long list a few at a time. `BulkReport` shows its state. */
export function useBulk(): Bulk {
  const apollo = useApolloClient();
  const [state, setState] = useState<BulkState>();

  async function run<Item>(items: Item[], step: Step<Item>): Promise<BulkState> {
    let now: BulkState = { total: items.length, done: 0, failures: [], running: true };
    // Closing the page would leave the rest unsent, with nothing to show who was missed.
    const ended = new AbortController();
    addEventListener('beforeunload', (event) => event.preventDefault(), ended);
    while (now.done < now.total && !now.stopped) {
      setState(now);
      const next = items.slice(now.done, now.done + STEP);
      const outcome: Outcome<{ failures: BulkFailure[] }> = await attempt(() => step(next));
      now = outcome.ok
        ? { ...now, done: now.done + next.length, failures: [...now.failures, ...outcome.payload.failures] }
        : { ...now, stopped: outcome.message };
    }
    ended.abort();
    await refreshQueries(apollo);
    now = { ...now, running: false };
    setState(now);
    return now;
  }
  return { state, run, reset: () => setState(undefined) };
}
