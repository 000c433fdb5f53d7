import { Button, Group, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { whyHeld } from '#common/files/scan-states';
import { formatSize } from '#common/files/size';
import type { FileSummaryFragment } from '../../../gql/graphql';
import { useOnline } from '../../../lib/connection';
import { canDownload } from '../../../lib/pwa/platform';
import { useBackCloses } from '../../../lib/use-back-closes';
import { Dialog } from '../../../ui/portal/dialog';
import { ShareButton } from '../../../ui/portal/download-guard';
import { Notice } from '../../../ui/portal/notice';
import { HeldNotice, useScanState } from './held-notice';
import { ImageView } from './image-view';
import { PdfPages } from './pdf-pages';
import { useFileBytes } from './use-file-bytes';

const canShow = ({ mediaType }: FileSummaryFragment): boolean =>
  mediaType === 'application/pdf' || mediaType.startsWith('image/');

const NO_PREVIEW = <Notice tone="neutral">This kind of file has no preview. Download it to open it.</Notice>;

function Contents({ file }: { file: FileSummaryFragment }): ReactNode {
  const fetched = useFileBytes(file.id);
  if ('failure' in fetched) return <Notice tone="waiting">{fetched.failure}</Notice>;
  if ('loadedBytes' in fetched) {
    return <Progress my={48} value={(100 * fetched.loadedBytes) / file.size} aria-label="Loading the file" />;
  }
  const { bytes } = fetched;
  return (
    <>
      {!canDownload() && <ShareButton file={new File([bytes], file.name, { type: file.mediaType })} />}
      {file.mediaType === 'application/pdf' ? (
        <PdfPages bytes={bytes} />
      ) : canShow(file) ? (
        <ImageView bytes={bytes} name={file.name} />
      ) : (
        NO_PREVIEW
      )}
    </>
  );
}

interface PreviewDialogProps {
  file: FileSummaryFragment;
  /** More buttons, beside Download. */
  actions?: ReactNode;
  onClose: () => void;
}

export function PreviewDialog({ file, actions, onClose }: PreviewDialogProps): ReactNode {
  useBackCloses(onClose);
  const scanState = useScanState(file);
  const held = Boolean(whyHeld(scanState));
  const downloads = useOnline() && canDownload() && !held;
  return (
    <Dialog large title={file.name} onClose={onClose}>
      <Group gap={8}>
        <Text size="sm" c="dimmed" flex="1 1 120px">
          {[formatSize(file.size), file.notes].filter(Boolean).join(' · ')}
        </Text>
        {actions}
        {downloads && (
          <Button variant="outline" component="a" href={`/files/${file.id}`} download>
            Download
          </Button>
        )}
      </Group>
      {held && <HeldNotice id={file.id} state={scanState} />}
      {!held && (canShow(file) || !downloads ? <Contents key={file.id} file={file} /> : NO_PREVIEW)}
    </Dialog>
  );
}
