import { OwnRemindersDocument, type OwnRemindersQueryVariables, ReminderMarkReadDocument } from '../../../gql/graphql';
import type { Action } from '../../../lib/outbox/action';
import { mutationKind } from '../../../lib/outbox/mutation-kind';

export const HISTORY_PAGE_SIZE = 20;

/** The page of a client's read reminders that the device keeps. */
export const FIRST_OF_HISTORY: OwnRemindersQueryVariables = { filter: { read: true }, first: HISTORY_PAGE_SIZE };

export const reminderReadKind = mutationKind({
  name: 'reminder-read',
  mutation: ReminderMarkReadDocument,
  input: ({ id }: { id: string }) => ({ id }),
  subjects: ({ id }) => [id],
  lists: () => [{ query: OwnRemindersDocument, variables: FIRST_OF_HISTORY }],
});

export const readMarkOf = (reminderId: string, pending: Action[]): Action | undefined =>
  reminderReadKind.among(pending).find(({ details }) => details.id === reminderId);

export function countUnread(unread: { totalCount: number; nodes: { id: string }[] }, pending: Action[]): number {
  return unread.totalCount - unread.nodes.filter(({ id }) => readMarkOf(id, pending)).length;
}
