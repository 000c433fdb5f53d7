import type { ApolloClient, OperationVariables, TypedDocumentNode } from '@apollo/client';
import { useApolloClient } from '@apollo/client/react';
import { useState } from 'react';
import { EDIT_CONFLICT } from '#common/edits';
import type { Problem } from '#common/problem';
import { describeFailure } from './failure';
import { refreshQueries } from './refresh';
import { untilAnswered } from './until-answered';

export interface Failure {
  ok: false;
  /** Everything that went wrong, in words fit to show. */
  message: string;
  /** The server's reasons. Empty when it gave none, as when it could not be reached. */
  problems: Problem[];
}

export type Outcome<Payload> = { ok: true; payload: Payload } | Failure;

interface WithUserErrors {
  userErrors: Problem[];
}

/** Turns a refusal and a failure alike into a value, so that no caller can forget either. */
export async function attempt<Payload extends WithUserErrors>(ask: () => Promise<Payload>): Promise<Outcome<Payload>> {
  try {
    const payload = await ask();
    const problems = payload.userErrors;
    if (problems.length === 0) return { ok: true, payload };
    return { ok: false, message: problems.map((problem) => problem.message).join(' '), problems };
  } catch (error) {
    return { ok: false, message: describeFailure(error), problems: [] };
  }
}

/** The messages that belong at a field, in the shape that a form's `setErrors` takes. */
export function fieldErrors({ problems }: Failure): Record<string, string> {
  return Object.fromEntries(problems.flatMap(({ field, message }) => (field ? [[field, message]] : [])));
}

export const isConflict = ({ problems }: Failure): boolean => problems.some(({ code }) => code === EDIT_CONFLICT);

type PayloadOf<Data> = Extract<Data[keyof Data], WithUserErrors>;

/** Sends a mutation with one root field, to take effect once however many tries it needs. */
export function mutateOnce<Data extends object, Variables extends OperationVariables>(
  client: ApolloClient,
  mutation: TypedDocumentNode<Data, Variables>,
  variables: Variables,
): Promise<PayloadOf<Data>> {
  return untilAnswered([mutation, variables], async (id) => {
    const { data } = await client.mutate({ mutation, variables, context: { headers: { 'operation-id': id } } });
    return Object.values(data ?? {})[0] as PayloadOf<Data>;
  });
}

export interface Action<Variables, Payload> {
  run: (variables: Variables) => Promise<Outcome<Payload>>;
  busy: boolean;
}

/** After the mutation succeeds, or meets someone else's edit, what it may have changed is asked for again. */
export function useAction<Data extends object, Variables extends OperationVariables>(
  mutation: TypedDocumentNode<Data, Variables>,
): Action<Variables, PayloadOf<Data>> {
  const client = useApolloClient();
  const [running, setRunning] = useState(0);
  async function run(variables: Variables): Promise<Outcome<PayloadOf<Data>>> {
    setRunning((count) => count + 1);
    const outcome = await attempt(() => mutateOnce(client, mutation, variables));
    if (outcome.ok || isConflict(outcome)) await refreshQueries(client, mutation);
    setRunning((count) => count - 1);
    return outcome;
  }
  return { run, busy: running > 0 };
}
