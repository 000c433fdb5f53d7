import { ActionIcon, Button } from '@mantine/core';
import { Camera, FilePlus2 } from 'lucide-react';
import { type ChangeEvent, type ReactNode, useRef } from 'react';
import { checkBatchSize } from '#common/files/rules';
import type { FileSummaryFragment } from '../../gql/graphql';
import { usePending } from '../../lib/outbox/use-outbox';
import { useMyClients, useSeveralClients } from '../../lib/session/my-clients';
import { useViewer } from '../../lib/session/use-session';
import { useSettings } from '../../lib/settings';
import { ACCEPT } from './file-picker';
import classes from './files.module.css';
import { DeviceFileRows } from './device-files';
import { checkPicked } from './sending/check-picked';
import { sendForItem } from './sending/commands';
import { toastProblems } from './toast-problems';
import { onPhone } from './use-chosen-files';
import { useDeviceFiles } from './use-device-files';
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
  const camera = useRef<HTMLInputElement>(null);
  if (!useSettings().features.fileUpload) return null;

  async function picked({ currentTarget }: ChangeEvent<HTMLInputElement>): Promise<void> {
    const files = [...(currentTarget.files ?? [])];
    currentTarget.value = '';
    const tooMany = checkBatchSize(files.length, onPhone());
    if (tooMany) return toastProblems([tooMany]);
    const problems = await Promise.all(files.map(checkPicked));
    toastProblems(problems.filter((problem) => problem !== null));
    // The client is named too, in case the item is deleted while the file waits.
    const labels = { requestItemId: itemId, notes: label, ...(!isOwn && { clientId }) };
    await sendForItem({ ownerId: viewer.id, sources: files, problems, labels, whose });
  }

  return (
    <>
      <input
        ref={chooser}
        hidden
        type="file"
        multiple
        accept={ACCEPT}
        aria-label={`Upload for ${label}`}
        onChange={picked}
      />
      <input
        ref={camera}
        hidden
        type="file"
        accept="image/*"
        capture="environment"
        aria-label={`Photo for ${label}`}
        onChange={picked}
      />
      <Button
        variant={more ? 'subtle' : 'outline'}
        size={viewer.isAdmin ? 'sm' : undefined}
        leftSection={<FilePlus2 size={18} />}
        onClick={() => chooser.current?.click()}
      >
        {viewer.isAdmin ? 'Attach a scan' : more ? 'Add another' : 'Upload'}
      </Button>
      <ActionIcon
        variant={more ? 'subtle' : 'outline'}
        className={classes.touchOnly}
        aria-label="Take a photo"
        onClick={() => camera.current?.click()}
      >
        <Camera size={18} />
      </ActionIcon>
    </>
  );
}
