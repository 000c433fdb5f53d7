import { ActionIcon, Button, Group, Stack, Text } from '@mantine/core';
import { Pencil } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { categoryLabels } from '#common/files/categories';
import { formatSize } from '#common/files/size';
import { problemWords } from '#common/files/slips';
import { besideName, displayName } from '#common/text';
import { formatDate, formatTime } from '#common/time';
import type { InboxFileFragment } from '../../../gql/graphql';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail, TextButton } from '../../../ui/portal/detail';
import { Status } from '../../../ui/portal/status';
import { useSelection } from '../../../ui/portal/use-selection';
import { DownloadButton } from '../download-button';
import { sayBinding } from '../download-menu';
import { FileStatus } from '../file-status';
import { FilingDialog } from '../filing/filing-dialog';
import { PreviewDialog } from '../preview/preview-dialog';
import { isTroubled } from '../reading/file-trouble';
import { readingNote } from '../reading/reading-note';
import { ScanMark } from '../scan-mark';
import { ReviewButton } from './review-button';

const twoLines = (first: ReactNode, second: ReactNode): ReactNode => (
  <>
    {first}
    <Detail>{second}</Detail>
  </>
);

function Marks({ file }: { file: InboxFileFragment }): ReactNode {
  const trouble = isTroubled(file) && (file.problem ? problemWords[file.problem].mark : 'Check the year or name');
  return (
    <Stack gap={0} align="start">
      <FileStatus file={file} asFirm />
      {trouble && <Status tone="error">{trouble}</Status>}
      <ScanMark state={file.scanState} />
    </Stack>
  );
}

type Open = (file: InboxFileFragment) => void;

const columns = (preview: Open, edit: Open): Column<InboxFileFragment>[] => [
  {
    heading: 'File',
    cell: (file) =>
      twoLines(
        <TextButton onClick={() => preview(file)}>{file.name}</TextButton>,
        [file.notes, readingNote(file, true)].filter(Boolean).join(' · '),
      ),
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
    cell: (file) => <Marks file={file} />,
  },
  {
    heading: 'Actions',
    kind: 'actions',
    cell: (file) => (
      <>
        <ActionIcon aria-label={`Edit ${file.name}`} title="Rename, move or delete" onClick={() => edit(file)}>
          <Pencil size={18} />
        </ActionIcon>
        <DownloadButton file={file} onPreview={() => preview(file)} />
      </>
    ),
  },
];

export function InboxTable({ files, count }: { files: InboxFileFragment[]; count: string }): ReactNode {
  const selection = useSelection(files);
  const { ids, clear } = selection;
  const [previewed, setPreviewed] = useState<InboxFileFragment>();
  const [editing, setEditing] = useState<string>();
  const edited = files.find(({ id }) => id === editing);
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
            <Button
              size="sm"
              variant="outline"
              component="a"
              href={`/files/binder.pdf?ids=${ids.join(',')}`}
              download
              onClick={sayBinding}
            >
              Download as one PDF
            </Button>
          </>
        )}
      </Group>
      <DataTable
        label="Files"
        columns={columns(setPreviewed, (file) => setEditing(file.id))}
        rows={files}
        selection={selection}
        nameOf={(file) => file.name}
      />
      {edited && <FilingDialog file={edited} onClose={() => setEditing(undefined)} />}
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
