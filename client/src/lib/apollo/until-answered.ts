import { backoffMs } from '#common/limits';
import { uuid } from '../uuid';
import { isUnreadable, serverErrorIn, UnansweredError } from './failure';

const TRIES = 4;

/** The latest action, until the server has answered it. Doing the same by hand is then one more try, not a second action. */
let unanswered: { action: string; id: string } | undefined;

/**
 * Sends a mutation under one `Operation-Id`, and asks again when the reply is lost, since it may have worked.
 * `what` is whatever tells this action from another.
 */
export async function untilAnswered<Reply>(
  what: unknown,
  send: (operationId: string) => Promise<Reply>,
): Promise<Reply> {
  const action = JSON.stringify(what);
  const isNew = unanswered?.action !== action;
  const mine = (unanswered = unanswered?.action === action ? unanswered : { action, id: uuid() });
  const neverLeft = isNew && !navigator.onLine;
  for (let tries = 1; ; tries++) {
    try {
      const reply = await send(mine.id);
      if (unanswered === mine) unanswered = undefined;
      return reply;
    } catch (error) {
      // Being turned away on a later try says nothing of how the first one went.
      if (neverLeft || (tries === 1 && (serverErrorIn(error) || isUnreadable(error)))) throw error;
      if (tries === TRIES) throw new UnansweredError();
      await new Promise((resolve) => setTimeout(resolve, backoffMs(tries)));
    }
  }
}
