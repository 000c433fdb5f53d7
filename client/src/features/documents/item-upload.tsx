import { Button } from '@mantine/core';
import { FilePlus2 } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef, useState } from 'react';
import { checkBatchSize } from '#common/files/rules';
import type { FileSummaryFragment } from '../../gql/graphql';
import { whileSaving } from '../../lib/outbox/saving';
import { usePending } from '../../lib/outbox/use-outbox';
import { useMyClients, useSeveralClients } from '../../lib/session/my-clients';
import { useViewer } from '../../lib/session/use-session';
import { useSettings } from '../../lib/settings';
import classes from './files.module.css';
import { DeviceFileRows } from './device-files';
import { ScanButton, UnfinishedScans, useScanning } from './scanner/scan-button';
import { sendForItem } from './sending/commands';
import { takeIn } from './sending/take-in';
import { toastProblems } from './toast-problems';
import { onPhone } from './use-chosen-files';
import { useDeviceFiles } from './use-device-files';
import { useLatelyReceived } from './use-lately-received';
import { missingFrom } from './with-outbox';

/** A checklist item's files that this device has and the server's list of them does not. */
export function ItemDeviceFiles({ itemId, listed }: { itemId: string; listed: FileSummaryFragment[] }): ReactNode {
  const forItem = useDeviceFiles().filter(({ labels }) => labels.requestItemId === itemId);
  const unlisted = missingFrom(listed, usePending());
  const arrived = forItem.filter((file) => file.state === 'done' && unlisted.includes(file));
  const unsent = forItem.filter(({ state }) => state !== 'done');
  return (
    <>
      {arrived.length > 0 && <DeviceFileRows label="Files sent from this device" files={arrived} />}
      {unsent.length > 0 && <DeviceFileRows label="Files not sent yet" files={unsent} />}
    </>
  );
}

interface ItemPickerProps {
  itemId: string;
  clientId: string;
  label: string;
  more: boolean;
}

/** Sends what is picked for a checklist item at once, since the item already says what it is. */
export function ItemPicker({ itemId, clientId, label, more }: ItemPickerProps): ReactNode {
  const viewer = useViewer();
  const isOwn = useMyClients().some((client) => client.id === clientId && !client.clientId);
  const whose = useSeveralClients().find(({ id }) => id === clientId)?.name;
  const chooser = useRef<HTMLInputElement>(null);
  const [preparing, setPreparing] = useState(false);
  const lately = useLatelyReceived();
  const scanning = useScanning((shot) => shot.labels.requestItemId === itemId);
  if (!useSettings().features.fileUpload) return null;
  // The client is named too, in case the item is deleted while the file waits.
  const labels = { requestItemId: itemId, notes: label, ...(!isOwn && { clientId }) };
  const look = {
    variant: 'outline',
    size: viewer.isAdmin ? 'sm' : undefined,
    className: classes.compact,
  };

  async function picked({ currentTarget }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = '';
    const tooMany = checkBatchSize(files.length, onPhone());
    if (tooMany) return toastProblems([tooMany]);
    setPreparing(true);
    const { sources, problems } = await takeIn(files);
    setPreparing(false);
    const overfull = checkBatchSize(sources.length);
    toastProblems(overfull ? [overfull] : problems.filter((problem) => problem !== null));
    if (!overfull) await sendForItem({ ownerId: viewer.id, sources, problems, labels, whose, lately: lately() });
  }

  return (
    <>
      <UnfinishedScans scanning={scanning} />
      <input
        ref={chooser}
        hidden
        type="file"
        multiple
        aria-label={`Upload for ${label}`}
        onChange={(event) => whileSaving(picked(event))}
      />
      <Button
        {...look}
        loading={preparing}
        leftSection={<FilePlus2 size={18} />}
        onClick={() => chooser.current?.click()}
      >
        {viewer.isAdmin ? 'Attach a scan' : more ? 'Add another' : 'Upload'}
      </Button>
      <ScanButton {...look} onClick={() => scanning.open({ labels, whose })}>
        {viewer.isAdmin ? 'Scan paper' : 'Scan'}
      </ScanButton>
      {scanning.dialog}
    </>
  );
}
