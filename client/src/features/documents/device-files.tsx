import { Button } from '@mantine/core';
import { type ReactNode, useState, useSyncExternalStore } from 'react';
import { isUnderWay, isUnsent } from '../../lib/outbox/action';
import { sendsWhenClosed } from '../../lib/outbox/background-sync';
import { discard, dismiss } from '../../lib/outbox/commands';
import { readOutbox, useDeviceOutbox } from '../../lib/outbox/use-outbox';
import { Notice } from '../../ui/portal/notice';
import { Panel } from '../../ui/portal/panel';
import { Rows } from '../../ui/portal/rows';
import { DiscardDialog } from './discard-dialog';
import { DeviceFileRow } from './device-file-row';
import type { FileAction } from './sending/file-action';
import { fileKind } from './sending/file-kind';
import { useDeviceFiles } from './use-device-files';

function ClosingAdvice({ files }: { files: FileAction[] }): ReactNode {
  const canSync = useSyncExternalStore(sendsWhenClosed.subscribe, sendsWhenClosed.get);
  if (files.some(({ state, inMemory }) => state === 'saving' || inMemory)) {
    return <Notice tone="waiting">Keep the app open: not every file is saved on this device.</Notice>;
  }
  return canSync ? (
    <Notice tone="neutral">You can close the app. Saved files are sent when there is a connection.</Notice>
  ) : (
    <Notice tone="waiting" title="Keep the app open to send">
      This browser sends only while the app is open. If you close it, saved files wait until you open it again.
    </Notice>
  );
}

export function DeviceFileRows({ label, files }: { label: string; files: FileAction[] }): ReactNode {
  const [confirming, setConfirming] = useState<string>();
  const doomed = files.find((file) => file.id === confirming && isUnsent(file));
  return (
    <>
      <Rows label={label}>
        {files.map((file) => (
          <DeviceFileRow
            key={file.id}
            file={file}
            onDiscard={() => (isUnsent(file) && !file.spare ? setConfirming(file.id) : discard(file, fileKind))}
          />
        ))}
      </Rows>
      {doomed && <DiscardDialog file={doomed} onClose={() => setConfirming(undefined)} />}
    </>
  );
}

/** What this device has been given to send, and what has become of each file. */
export function DeviceFiles({ whileWaiting, clientId }: { whileWaiting?: ReactNode; clientId?: string }): ReactNode {
  const { unreadable } = useDeviceOutbox();
  const files = useDeviceFiles().filter(
    ({ draft, dismissed, labels }) => !draft && !dismissed && (!clientId || labels.clientId === clientId),
  );
  if (files.length === 0 && !unreadable) return null;

  const underWay = files.filter(isUnderWay);
  const received = files.filter(({ state }) => state === 'done');
  const clear = received.length > 0 && (
    <Button variant="subtle" onClick={() => [...received, ...files.filter(({ spare }) => spare)].forEach(dismiss)}>
      Clear received
    </Button>
  );
  return (
    <Panel title="From This Device" actions={clear}>
      {unreadable && (
        <Notice
          tone="error"
          title="The files saved on this device cannot be read just now"
          action={
            <Button variant="outline" onClick={readOutbox}>
              Try again
            </Button>
          }
        >
          Nothing has been deleted. If this goes on, close the app and open it again.
        </Notice>
      )}
      {underWay.length > 0 && <ClosingAdvice files={underWay} />}
      <DeviceFileRows label="Files from this device" files={files} />
      {underWay.some(({ sending }) => sending) || underWay.length === 0 ? null : whileWaiting}
    </Panel>
  );
}
