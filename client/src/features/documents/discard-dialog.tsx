import type { ReactNode } from 'react';
import { uploadLimits } from '#common/limits';
import { discard } from '../../lib/outbox/commands';
import { ConfirmDialog } from '../../ui/portal/confirm-dialog';
import type { FileAction } from './sending/file-action';
import { fileKind } from './sending/file-kind';

/** Its last chunk may have gone out, with no reply. */
const mayHaveArrived = ({ state, attempted, size, sentBytes }: FileAction): boolean =>
  state === 'queued' && Boolean(attempted) && size - sentBytes <= uploadLimits.chunkBytes;

export function DiscardDialog({ file, onClose }: { file: FileAction; onClose: () => void }): ReactNode {
  return (
    <ConfirmDialog
      title="Discard this file?"
      confirm="Discard"
      cancel="Keep it"
      onConfirm={() => discard(file, fileKind)}
      onClose={onClose}
    >
      {mayHaveArrived(file)
        ? `“${file.name}” may already have reached us. If it has, we will tell you, and you can withdraw it.`
        : `We have not received “${file.name}”.`}{' '}
      A photo taken in this app has no other copy.
    </ConfirmDialog>
  );
}
