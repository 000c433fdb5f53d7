import { print } from 'graphql';
import type { Visitor } from '#common/chat/rules';
import type { Problem } from '#common/problem';
import { ChatEndDocument, ChatSendDocument, ChatStartDocument } from '../../../gql/graphql';
import { serverErrorIn } from '../../../lib/apollo/failure';
import { publicClient } from '../../../lib/apollo/public-client';
import { proveHuman } from '../../../lib/verification/prove-human';
import { VerificationError } from '../../../lib/verification/verification-error';

export type Outcome<Result> = Result | { problem: Problem };

/** No call throws. One that gets no answer is a problem with the code UNREACHABLE. */
export interface ChatApi {
  start(visitor: Visitor, msOnForm: number, verify: boolean): Promise<Outcome<{ threadId: string; greeting: string }>>;
  send(
    threadId: string,
    message: string,
  ): Promise<Outcome<{ response: string; suggestions: string[]; ended: boolean }>>;
  end(threadId: string): void;
}

function failure(error: unknown): { problem: Problem } {
  if (error instanceof VerificationError) return { problem: { code: 'VERIFICATION_FAILED', message: error.message } };
  const { code, retryAfterSeconds } = serverErrorIn(error)?.extensions ?? {};
  if (code === 'RATE_LIMITED') return { problem: { code, message: '', retryAfterSeconds: Number(retryAfterSeconds) } };
  return { problem: { code: 'UNREACHABLE', message: '' } };
}

export const chatApi: ChatApi = {
  async start(visitor, msOnForm, verify) {
    try {
      const input = { ...visitor, msOnForm, proof: verify ? await proveHuman('chat_start') : null };
      const { data } = await publicClient.mutate({ mutation: ChatStartDocument, variables: { input } });
      const { threadId, greeting, userErrors: [problem] = [] } = data?.chatStart ?? {};
      if (problem) return { problem };
      return threadId && greeting ? { threadId, greeting } : failure(null);
    } catch (error) {
      return failure(error);
    }
  },

  async send(threadId, message) {
    try {
      const input = { threadId, message };
      const { data } = await publicClient.mutate({ mutation: ChatSendDocument, variables: { input } });
      const { response, suggestions, ended, userErrors: [problem] = [] } = data?.chatSend ?? {};
      return problem
        ? { problem }
        : { response: response ?? '', suggestions: suggestions ?? [], ended: ended ?? false };
    } catch (error) {
      return failure(error);
    }
  },

  /** A bare request that outlives a closing tab. If it is lost, the server ends the chat when its time is up. */
  end(threadId) {
    const body = JSON.stringify({ query: print(ChatEndDocument), variables: { input: { threadId } } });
    const headers = { 'content-type': 'application/json' };
    fetch('/graphql', { method: 'POST', headers, body, keepalive: true }).catch(() => undefined);
  },
};
