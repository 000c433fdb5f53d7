import type { ApolloClient } from '@apollo/client';
import { MAX_PAGE_SIZE } from '#common/limits';
import { MessageMarkReadDocument, MessageSendDocument, ThreadDocument } from '../../../gql/graphql';
import type { Action } from '../../../lib/outbox/action';
import { type MutationAction, mutationKind } from '../../../lib/outbox/mutation-kind';
import { markDone, removeAction } from '../../../lib/outbox/store';
import { tabPath } from '../../../lib/portal-paths';
import { post } from '../../../lib/post';
import { asOwner } from '../../../lib/session/as-owner';
import type { MyClient } from '../../../lib/session/my-clients';
import { adoptOldMessages } from './old-messages';

export const THREAD_PAGE_SIZE = 50;

interface Written {
  draftId: string;
  body: string;
  /** Whose thread. Left out, the writer's own. */
  clientId?: string;
}

export type MessageAction = MutationAction<Written>;

const lists = ({ details: { clientId } }: MutationAction<{ clientId?: string }>): ApolloClient.QueryOptions[] => [
  { query: ThreadDocument, variables: { clientId, first: THREAD_PAGE_SIZE } },
];

async function askIfArrived({ id, ownerId, details }: MessageAction): Promise<void> {
  const { messages } = await asOwner(ownerId, (token) =>
    post(ThreadDocument, { clientId: details.clientId, first: MAX_PAGE_SIZE }, { token }),
  );
  await (messages.nodes.some(({ draftId }) => draftId === details.draftId) ? markDone(id) : removeAction(id));
}

export const messageKind = mutationKind<Written, Written>({
  name: 'message',
  noun: 'message',
  mutation: MessageSendDocument,
  input: (written: Written) => written,
  subjects: () => ['thread'],
  cancel: askIfArrived,
  tidy: adoptOldMessages,
  lists,
  describe: ({ details }) => ({
    title: 'Your message',
    words: details.body,
    path: tabPath('messages', details.clientId ? { for: details.clientId } : {}),
    inPlace: true,
  }),
  toasts: { refused: ['Message not sent'] },
});

interface ReadMark {
  /** The newest message that was on screen. */
  id: string;
  createdAt: string;
  /** How many it makes read. */
  count: number;
  clientId?: string;
}

export const messagesReadKind = mutationKind<ReadMark, { id: string }>({
  name: 'messages-read',
  mutation: MessageMarkReadDocument,
  input: ({ id }: ReadMark) => ({ id }),
  subjects: () => [],
  lists,
});

export function unreadAfter(serverCount: number, pending: Action[]): number {
  const marked = messagesReadKind.among(pending).reduce((sum, { details }) => sum + details.count, 0);
  return Math.max(0, serverCount - marked);
}

/** As `unreadAfter`, for one thread. */
export function unreadIn({ clientId, unreadMessageCount }: MyClient, pending: Action[]): number {
  return unreadAfter(
    unreadMessageCount,
    messagesReadKind.among(pending).filter(({ details }) => details.clientId === clientId),
  );
}
