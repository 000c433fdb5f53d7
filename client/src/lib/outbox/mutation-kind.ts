import type { TypedDocumentNode } from '@apollo/client';
import { SECOND_MS } from '#common/limits';
import type { Problem } from '#common/problem';
import { ApiError } from '../api-error';
import { post } from '../post';
import { asOwner } from '../session/as-owner';
import type { Action } from './action';
import type { Kind } from './kind';
import { editWhileQueued, getAction, markDone, removeAction } from './store';

export const SERVER_FAULT = 'INTERNAL_SERVER_ERROR';

export interface MutationAction<Details> extends Action {
  details: Details;
}

type Reply = Record<string, { userErrors: Problem[] }>;

interface Definition<Details, Input> extends Omit<Kind<MutationAction<Details>>, 'send' | 'bulky'> {
  mutation: TypedDocumentNode<Reply, { input: Input }>;
  /** The server ties an action's id to its input, so every release must make the same input of the same details. */
  input(details: Details): NoInfer<Input>;
  /** The first is what it is about. See `Action.subjects`. */
  subjects(details: Details): string[];
  /** It is refused, without being sent, if an action that it waited for does not arrive. */
  needsEarlier?: boolean;
  /** A new one takes the place of a refused one about the same thing. */
  replacesRefused?: boolean;
}

export interface MutationKind<Details, Input>
  extends Definition<Details, Input>, Omit<Kind<MutationAction<Details>>, 'mutation'> {
  /** Those of these actions that are of this kind. */
  among(actions: Action[]): MutationAction<Details>[];
}

function afterRefusal(problems: Problem[]): Partial<Action> {
  const [first] = problems;
  const problem = first && { ...first, message: problems.map(({ message }) => message).join(' ') };
  const waitMs = (first?.retryAfterSeconds ?? 0) * SECOND_MS;
  return waitMs > 0 ? { problem, waitUntil: Date.now() + waitMs } : { problem, state: 'refused' };
}

/** A kind of action that is one mutation, sent under the action's id so that it takes effect once. */
export function mutationKind<Details, Input>(definition: Definition<Details, Input>): MutationKind<Details, Input> {
  const { name, noun, mutation } = definition;

  async function refuse(action: Action, problems: Problem[], attempted: boolean | undefined): Promise<void> {
    const changes = afterRefusal(problems);
    if (!noun && changes.state === 'refused') await removeAction(action.id);
    else await editWhileQueued(action, { ...changes, attempted });
  }

  async function send(action: MutationAction<Details>): Promise<void> {
    const { id, ownerId, details, attempted } = action;
    // With no signal at all, it cannot have left.
    if (navigator.onLine && !attempted) await editWhileQueued(action, { attempted: true }).catch(() => undefined);
    if ((await getAction(id))?.state !== 'queued') return;
    try {
      const variables = { input: definition.input(details) };
      const reply = await asOwner(ownerId, (token) => post(mutation, variables, { token, operationId: id }));
      const problems = Object.values(reply).flatMap(({ userErrors }) => userErrors);
      // Had an earlier try worked, its answer would have come back instead of this refusal.
      await (problems.length > 0 ? refuse(action, problems, false) : markDone(id));
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const { code, message, retryAfterSeconds } = error;
      if (code !== SERVER_FAULT) return refuse(action, [{ code, message, retryAfterSeconds }], attempted);
      await editWhileQueued(action, { faultedAt: Date.now(), problem: { code, message }, attempted });
      throw error;
    }
  }

  return {
    ...definition,
    send,
    among: (actions) => actions.filter((action): action is MutationAction<Details> => action.kind === name),
  };
}
