import { MAX_PAGE_SIZE } from '#common/limits';
import { MessageMarkReadDocument, MessageSendDocument, ThreadDocument } from '../../../gql/graphql';
import type { Action } from '../../../lib/outbox/action';
import { type MutationAction, mutationKind } from '../../../lib/outbox/mutation-kind';
import { markDone, removeAction } from '../../../lib/outbox/store';
import { tabPath } from '../../../lib/portal-paths';
import { post } from '../../../lib/post';
import { asOwner } from '../../../lib/session/as-owner';
import { adoptOldMessages } from './old-messages';

export const THREAD_PAGE_SIZE = 50;

interface Written {
  draftId: string;
  body: string;
  /** Whose thread, for staff. */
  clientId?: string;
}

export type MessageAction = MutationAction<Written>;

const lists = (): [{ query: typeof ThreadDocument; variables: { first: number } }] => [
  { query: ThreadDocument, variables: { first: THREAD_PAGE_SIZE } },
];

async function askIfArrived({ id, ownerId, details }: MessageAction): Promise<void> {
  const { messages } = await asOwner(ownerId, (token) => post(ThreadDocument, { first: MAX_PAGE_SIZE }, { token }));
  await (messages.nodes.some(({ draftId }) => draftId === details.draftId) ? markDone(id) : removeAction(id));
}

export const messageKind = mutationKind({
  name: 'message',
  noun: 'message',
  mutation: MessageSendDocument,
  input: (written: Written) => written,
  subjects: () => ['thread'],
  cancel: askIfArrived,
  tidy: adoptOldMessages,
  lists,
  describe: ({ details }) => ({ title: 'Your message', words: details.body, path: tabPath('messages'), inPlace: true }),
  toasts: { refused: ['Message not sent'] },
});

interface ReadMark {
  /** The newest message that was on screen. */
  id: string;
  createdAt: string;
  /** How many it makes read. */
  count: number;
}

export const messagesReadKind = mutationKind({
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
