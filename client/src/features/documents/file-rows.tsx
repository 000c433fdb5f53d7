import { ActionIcon, Group } from '@mantine/core';
import { Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { categoryLabels } from '#common/files/categories';
import { formatSize } from '#common/files/size';
import { formatDateTime } from '#common/time';
import type { FileSummaryFragment } from '../../gql/graphql';
import { isUnderWay } from '../../lib/outbox/action';
import { usePending } from '../../lib/outbox/use-outbox';
import { Detail, TextButton } from '../../ui/portal/detail';
import { later, onDemand } from '../../ui/portal/on-demand';
import { Row, Rows } from '../../ui/portal/rows';
import { UndoButton, WaitingStatus } from '../../ui/portal/waiting';
import { Whose } from '../../ui/portal/whose';
import { DownloadButton } from './download-button';
import { FileMark } from './file-mark';
import { FileStatus } from './file-status';
import { FileTrouble, isTroubled } from './reading/file-trouble';
import { readingNote } from './reading/reading-note';
import { ScanMark } from './scan-mark';
import { WithdrawDialog } from './withdraw-dialog';
import { withdrawalKind } from './withdrawal-kind';

interface FileRowsProps {
  label: string;
  files: FileSummaryFragment[];
  /** Staff are looking at a client's files. */
  asFirm?: boolean;
  /** The list may mix several clients' files. */
  sayWhose?: boolean;
  /** Leaves out what is wrong with a file, which the same screen says elsewhere. */
  quiet?: boolean;
  /** Rows to put first. */
  children?: ReactNode;
}

const PreviewDialog = later(async () => (await import('./preview/preview-dialog')).PreviewDialog, null);
// A client's phone never needs it.
const FilingDialog = onDemand(async () => (await import('./filing/filing-dialog')).FilingDialog, null);

const canWithdraw = ({ fromFirm, reviewedAt, sentBackAt, hasOpenCopy }: FileSummaryFragment): boolean =>
  !fromFirm && (!reviewedAt || Boolean(sentBackAt) || hasOpenCopy);

/** Each file opens and downloads, and the side that sent it may be able to withdraw it. */
export function FileRows({ label, files, asFirm = false, sayWhose, quiet, children }: FileRowsProps): ReactNode {
  const withdrawals = withdrawalKind.among(usePending());
  const [previewed, setPreviewed] = useState<FileSummaryFragment>();
  const [withdrawing, setWithdrawing] = useState<FileSummaryFragment>();
  const [editing, setEditing] = useState<string>();
  const edited = files.find(({ id }) => id === editing);

  const actionsFor = (file: FileSummaryFragment): ReactNode => (
    <>
      {asFirm && (
        <ActionIcon aria-label={`Edit ${file.name}`} title="Rename, move or delete" onClick={() => setEditing(file.id)}>
          <Pencil size={18} />
        </ActionIcon>
      )}
      {(asFirm ? file.fromFirm && !file.staffOnly : canWithdraw(file)) && (
        <ActionIcon aria-label={`Withdraw ${file.name}`} title="Withdraw" onClick={() => setWithdrawing(file)}>
          <Trash2 size={18} />
        </ActionIcon>
      )}
      <DownloadButton file={file} onPreview={() => setPreviewed(file)} />
    </>
  );

  function rowFor(file: FileSummaryFragment): ReactNode {
    const withdrawal = withdrawals.find(({ details }) => details.id === file.id);
    if (withdrawal) {
      const undo = <UndoButton action={withdrawal} kind={withdrawalKind} label={`Keep ${file.name}`} />;
      return (
        isUnderWay(withdrawal) && (
          <Row key={file.id} lead={<FileMark name={file.name} />} actions={undo}>
            <s>{file.name}</s>
            <WaitingStatus action={withdrawal}>Withdrawn</WaitingStatus>
          </Row>
        )
      );
    }
    return (
      <Row
        key={file.id}
        lead={<FileMark name={file.name} />}
        actions={actionsFor(file)}
        below={!quiet && isTroubled(file) && <FileTrouble file={file} />}
      >
        {sayWhose && <Whose clientId={file.clientId} />}
        <TextButton onClick={() => setPreviewed(file)}>{file.name}</TextButton>
        <Detail>
          {[categoryLabels[file.category], file.taxYear, formatSize(file.size), formatDateTime(file.receivedAt)]
            .filter(Boolean)
            .map((fact) => String(fact).replaceAll(' ', '\u00a0'))
            .join(' · ')}
        </Detail>
        {/* Under its checklist item, a file's note would only repeat the item. */}
        <Detail>{!label.endsWith(`for ${file.notes}`) && file.notes}</Detail>
        <Detail>{readingNote(file, asFirm)}</Detail>
        <Group gap="0 16px">
          <FileStatus file={file} asFirm={asFirm} />
          <ScanMark state={file.scanState} />
        </Group>
      </Row>
    );
  }

  return (
    <>
      <Rows label={label}>
        {children}
        {files.map(rowFor)}
      </Rows>
      {previewed && <PreviewDialog file={previewed} onClose={() => setPreviewed(undefined)} />}
      {edited && <FilingDialog file={edited} onClose={() => setEditing(undefined)} />}
      {withdrawing && <WithdrawDialog file={withdrawing} onClose={() => setWithdrawing(undefined)} />}
    </>
  );
}
