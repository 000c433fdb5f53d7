import { Button, Progress, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { acceptedExtensions } from '#common/file-types';
import { formatSize } from '#common/files/size';
import { DAY_MS, invoiceLimits, MIB } from '#common/limits';
import { FileField } from '../../../ui/portal/file-field';
import { Notice } from '../../../ui/portal/notice';
import type { Attachment } from './use-attachment';

export function AttachmentField({ attachment }: { attachment: Attachment }): ReactNode {
  const { file, lostName, error, sentBytes, pick } = attachment;
  const leaveOut = (
    <Button variant="subtle" onClick={() => pick(null)}>
      Leave it out
    </Button>
  );
  return (
    <>
      <FileField
        label="Attachment (optional)"
        description="PDF, Word, Excel, CSV, text or a photo, up to 100MB."
        accept={acceptedExtensions.join(',')}
        error={error}
        file={file}
        onChange={pick}
      />
      {lostName && (
        <Notice tone="waiting" title={`Choose ${lostName} again`} action={leaveOut}>
          A draft keeps what you typed, but not its attachment.
        </Notice>
      )}
      {file && file.size > invoiceLimits.attachedBytes && (
        <Notice tone="waiting" title="This file will go as a link">
          Mailboxes often refuse files over {invoiceLimits.attachedBytes / MIB}MB. Anyone who has the email can download
          it for {invoiceLimits.linkLifeMs / DAY_MS} days.
        </Notice>
      )}
      {file && sentBytes !== undefined && (
        <div>
          <Progress value={(100 * sentBytes) / file.size} aria-label="Uploading the attachment" />
          <Text size="sm" c="dimmed" mt={4}>
            Uploaded {formatSize(sentBytes)} of {formatSize(file.size)}. Keep this page open.
          </Text>
        </div>
      )}
    </>
  );
}
