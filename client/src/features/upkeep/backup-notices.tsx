import type { ReactNode } from 'react';
import { formatDateTime } from '#common/time';
import type { BackupRunFragment, BackupsQuery } from '../../gql/graphql';
import { Notice } from '../../ui/portal/notice';

export type BackupStatus = BackupsQuery['backups'];

export const whenOf = (run: BackupRunFragment | null | undefined): string | undefined =>
  run ? formatDateTime(run.finishedAt ?? run.createdAt) : undefined;

function titleOf({ kind, state }: BackupRunFragment): string {
  if (kind === 'CHECK') return 'The last backup that was tested did not restore';
  return state === 'INCOMPLETE' ? 'The last backup is incomplete' : 'The last backup failed';
}

/** What an owner should put right, worst first. */
export function BackupNotices({ status }: { status: BackupStatus }): ReactNode {
  const { failure, isLate, sharesDisk } = status;
  return (
    <>
      {failure && (
        <Notice tone="error" title={titleOf(failure)}>
          {failure.detail}
        </Notice>
      )}
      {isLate && failure?.kind !== 'BACKUP' && (
        <Notice tone="error" title="A nightly backup was missed">
          The server may have been off. It catches up within a few minutes of starting.
        </Notice>
      )}
      {sharesDisk && (
        <Notice tone="waiting" title="Backups are on the same disk as the data">
          If that disk fails, both are lost. Have whoever runs the server send them to another disk or a bucket.
        </Notice>
      )}
    </>
  );
}
