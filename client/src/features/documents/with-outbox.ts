import type { FileSummaryFragment } from '../../gql/graphql';
import type { Action } from '../../lib/outbox/action';
import { type FileAction, filesAmong } from './sending/file-action';
import { withdrawalKind } from './withdrawal-kind';

/** The person's own files that a newest-first list from the server does not know of yet. */
export function missingFrom(listed: FileSummaryFragment[], pending: Action[]): FileAction[] {
  const newest = Math.max(0, ...listed.map(({ receivedAt }) => Date.parse(receivedAt)));
  return filesAmong(pending).filter(({ doneAt = Infinity }) => doneAt > newest);
}

export function countFiles(page: { totalCount: number; nodes: FileSummaryFragment[] }, pending: Action[]): number {
  return Math.max(0, page.totalCount + missingFrom(page.nodes, pending).length - withdrawalKind.among(pending).length);
}
