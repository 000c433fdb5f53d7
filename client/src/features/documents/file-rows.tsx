import { ActionIcon, Group } from '@mantine/core';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { categoryLabels } from '#common/files/categories';
import { formatSize } from '#common/files/size';
import { formatDateTime } from '#common/time';
import type { FileSummaryFragment } from '../../gql/graphql';
import { isUnderWay } from '../../lib/outbox/action';
import { usePending } from '../../lib/outbox/use-outbox';
import { Detail, TextButton } from '../../ui/portal/data-table';
import { Row, Rows } from '../../ui/portal/rows';
import { Status } from '../../ui/portal/status';
import { UndoButton, WaitingStatus } from '../../ui/portal/waiting';
import { Whose } from '../../ui/portal/whose';
import { DownloadButton } from './download-button';
import { FileMark } from './file-mark';
import { PreviewDialog } from './preview/preview-dialog';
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
  /** Rows to put first. */
  children?: ReactNode;
}

function FileStatus({ file, asFirm }: { file: FileSummaryFragment; asFirm: boolean }): ReactNode {
  if (file.fromFirm) return <Status tone="active">{asFirm ? 'From the firm' : 'From your accountant'}</Status>;
  if (file.reviewedAt) return <Status tone="success">Reviewed</Status>;
  return asFirm && <Status tone="waiting">New</Status>;
}

/** Each file opens and downloads, and the side that sent it may be able to withdraw it. */
export function FileRows({ label, files, asFirm = false, sayWhose, children }: FileRowsProps): ReactNode {
  const withdrawals = withdrawalKind.among(usePending());
  const [previewed, setPreviewed] = useState<FileSummaryFragment>();
  const [withdrawing, setWithdrawing] = useState<FileSummaryFragment>();

  const actionsFor = (file: FileSummaryFragment): ReactNode => (
    <>
      {(asFirm ? file.fromFirm : !file.reviewedAt) && (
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
      <Row key={file.id} lead={<FileMark name={file.name} />} actions={actionsFor(file)}>
        {sayWhose && <Whose clientId={file.clientId} />}
        <TextButton onClick={() => setPreviewed(file)}>{file.name}</TextButton>
        <Detail>
          {[categoryLabels[file.category], file.taxYear, formatSize(file.size), formatDateTime(file.receivedAt)]
            .filter(Boolean)
            .map((fact) => String(fact).replaceAll(' ', '\u00a0'))
            .join(' · ')}
        </Detail>
        <Detail>{file.notes}</Detail>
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
      {withdrawing && <WithdrawDialog file={withdrawing} onClose={() => setWithdrawing(undefined)} />}
    </>
  );
}
