import { Button, Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { whyHeld } from '#common/files/scan-states';
import { formatSize } from '#common/files/size';
import type { FileSummaryFragment } from '../../../gql/graphql';
import { useOnline } from '../../../lib/connection';
import { canDownload } from '../../../lib/pwa/platform';
import { useBackCloses } from '../../../lib/use-back-closes';
import { Dialog } from '../../../ui/portal/dialog';
import { FileView } from './file-view';
import { useScanState } from './held-notice';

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
      <FileView file={file} scanState={scanState} />
    </Dialog>
  );
}
