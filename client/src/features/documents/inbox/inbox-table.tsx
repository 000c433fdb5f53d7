import { Button, Group, Text } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { categoryLabels } from '#common/files/categories';
import { formatSize } from '#common/files/size';
import { besideName, displayName } from '#common/text';
import { formatDate, formatTime } from '#common/time';
import type { InboxFileFragment } from '../../../gql/graphql';
import { type Column, DataTable, Detail, TextButton } from '../../../ui/portal/data-table';
import { Status } from '../../../ui/portal/status';
import { useSelection } from '../../../ui/portal/use-selection';
import { DownloadButton } from '../download-button';
import { PreviewDialog } from '../preview/preview-dialog';
import { ScanMark } from '../scan-mark';
import { ReviewButton } from './review-button';

const twoLines = (first: ReactNode, second: ReactNode): ReactNode => (
  <>
    {first}
    <Detail>{second}</Detail>
  </>
);

function ReviewStatus({ file }: { file: InboxFileFragment }): ReactNode {
  if (file.fromFirm) return <Status tone="active">From the firm</Status>;
  return file.reviewedAt ? <Status tone="success">Reviewed</Status> : <Status tone="waiting">New</Status>;
}

const columns = (preview: (file: InboxFileFragment) => void): Column<InboxFileFragment>[] => [
  {
    heading: 'File',
    cell: (file) => twoLines(<TextButton onClick={() => preview(file)}>{file.name}</TextButton>, file.notes),
  },
  { heading: 'Client', cell: ({ owner }) => twoLines(displayName(owner), besideName(owner, 'companyName')) },
  { heading: 'Category', cell: (file) => twoLines(categoryLabels[file.category], file.taxYear) },
  { heading: 'Size', kind: 'figure', cell: (file) => formatSize(file.size) },
  {
    heading: 'Received',
    kind: 'date',
    cell: (file) => twoLines(formatDate(file.receivedAt), formatTime(file.receivedAt)),
  },
  {
    heading: 'Status',
    cell: (file) => twoLines(<ReviewStatus file={file} />, <ScanMark state={file.scanState} />),
  },
  {
    heading: 'Actions',
    kind: 'actions',
    cell: (file) => <DownloadButton file={file} onPreview={() => preview(file)} />,
  },
];

export function InboxTable({ files, count }: { files: InboxFileFragment[]; count: string }): ReactNode {
  const selection = useSelection(files);
  const { ids, clear } = selection;
  const [previewed, setPreviewed] = useState<InboxFileFragment>();
  const close = (): void => setPreviewed(undefined);
  return (
    <>
      <Group gap={8} mih={36}>
        <Text size="sm" c="dimmed" mr="auto" role="status">
          {ids.length > 0 ? `${ids.length} selected` : count.replace(/^over/, 'Over')}
        </Text>
        {ids.length > 0 && (
          <>
            <ReviewButton size="sm" ids={ids} reviewed onDone={clear} />
            <ReviewButton size="sm" variant="outline" ids={ids} reviewed={false} onDone={clear} />
            <Button size="sm" variant="outline" component="a" href={`/files/archive.zip?ids=${ids.join(',')}`} download>
              Download ZIP
            </Button>
          </>
        )}
      </Group>
      <DataTable
        label="Files"
        columns={columns(setPreviewed)}
        rows={files}
        selection={selection}
        nameOf={(file) => file.name}
      />
      {previewed && (
        <PreviewDialog
          file={previewed}
          actions={
            !previewed.fromFirm && <ReviewButton ids={[previewed.id]} reviewed={!previewed.reviewedAt} onDone={close} />
          }
          onClose={close}
        />
      )}
    </>
  );
}
