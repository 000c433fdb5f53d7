import type { ReactNode } from 'react';
import { formatSize } from '#common/files/size';
import { plural } from '#common/text';
import { formatDateTime } from '#common/time';
import type { BackupRunFragment, BackupRunState } from '../../gql/graphql';
import { type Column, DataTable } from '../../ui/portal/data-table';
import { Detail } from '../../ui/portal/detail';
import { EmptyState } from '../../ui/portal/empty-state';
import { Status, type Tone } from '../../ui/portal/status';

const LOOKS: Record<BackupRunState, { label: string; tone: Tone }> = {
  WAITING: { label: 'Waiting', tone: 'waiting' },
  RUNNING: { label: 'Running', tone: 'active' },
  GOOD: { label: 'Backed up', tone: 'success' },
  INCOMPLETE: { label: 'Incomplete', tone: 'error' },
  FAILED: { label: 'Failed', tone: 'error' },
};

function summaryOf({ state, files, addedBytes, detail }: BackupRunFragment): string {
  if (state === 'FAILED' || files == null) return detail ?? '';
  const what = files > 0 ? `The database and ${plural(files, 'file')}` : 'The database';
  const said = addedBytes == null ? `${what} came back whole.` : `${what}. It added ${formatSize(addedBytes)}.`;
  return [said, detail].join(' ');
}

const COLUMNS: Column<BackupRunFragment>[] = [
  { heading: 'Started', kind: 'date', cell: (run) => formatDateTime(run.createdAt) },
  {
    heading: 'What',
    kind: 'date',
    cell: ({ kind, byHand }) => (
      <>
        {kind === 'BACKUP' ? 'Backup' : 'Test restore'}
        <Detail>{byHand ? 'By an owner' : 'Automatic'}</Detail>
      </>
    ),
  },
  {
    heading: 'Result',
    cell: (run) => (
      <>
        <Status tone={LOOKS[run.state].tone}>
          {run.kind === 'CHECK' && run.state === 'GOOD' ? 'Verified' : LOOKS[run.state].label}
        </Status>
        <Detail>{summaryOf(run)}</Detail>
      </>
    ),
  },
];

export function BackupRuns({ runs }: { runs: BackupRunFragment[] }): ReactNode {
  if (runs.length > 0) return <DataTable label="Recent backups" columns={COLUMNS} rows={runs} />;
  return <EmptyState title="No backup yet">The first is tested as soon as it is made.</EmptyState>;
}
