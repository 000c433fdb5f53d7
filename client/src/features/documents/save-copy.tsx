import { Button } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { readBytes } from '../../lib/outbox/bytes';
import { canDownload } from '../../lib/pwa/platform';
import { TextButton } from '../../ui/portal/detail';
import { Dialog } from '../../ui/portal/dialog';
import { ShareButton } from '../../ui/portal/download-guard';
import { toast } from '../../ui/portal/toast';
import type { FileAction } from './sending/file-action';

/** Takes a refused file back out of the app, since a photo taken here has no other copy. */
export function SaveCopy({ file }: { file: FileAction }): ReactNode {
  const [copy, setCopy] = useState<{ bytes: File; url: string }>();
  useEffect(() => () => copy && URL.revokeObjectURL(copy.url), [copy]);
  const close = (): void => setCopy(undefined);

  async function open(): Promise<void> {
    const bytes = await readBytes(file, 0, file.size).catch(() => null);
    if (bytes) setCopy({ bytes: new File([bytes], file.name), url: URL.createObjectURL(bytes) });
    else toast.error('Download Failed', `${file.name} could not be read from this device.`);
  }

  return (
    <>
      <TextButton onClick={open}>Save a copy</TextButton>
      {copy && (
        <Dialog title={file.name} onClose={close}>
          <p>We have not received this file. Keep a copy, so that you can hand it over another way.</p>
          {canDownload() ? (
            <Button component="a" href={copy.url} download={file.name}>
              Save to this device
            </Button>
          ) : (
            <ShareButton file={copy.bytes} onShared={close} />
          )}
        </Dialog>
      )}
    </>
  );
}
