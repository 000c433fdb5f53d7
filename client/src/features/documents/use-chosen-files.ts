import { useState } from 'react';
import { checkBatchSize } from '#common/files/rules';
import type { Problem } from '#common/problem';
import { whileSaving } from '../../lib/outbox/saving';
import { PHONE_WIDTH } from '../../lib/pwa/platform';
import { useViewer } from '../../lib/session/use-session';
import { choose } from './sending/commands';
import type { FileAction } from './sending/file-action';
import { takeIn } from './sending/take-in';
import { toastProblems } from './toast-problems';
import { useDeviceFiles } from './use-device-files';
import { useLatelyReceived } from './use-lately-received';

interface ChosenFiles {
  files: FileAction[];
  problems: Problem[];
  /** A ZIP is being opened, or photos read. */
  preparing: boolean;
  /** One that cannot be sent is turned away with its reason, and the rest stay. */
  add: (files: File[]) => Promise<void>;
  /** A photo has no other copy, so it is saved even if the batch is full. */
  addPhotos: (files: File[]) => Promise<void>;
  report: (problems: Problem[]) => void;
}

export const onPhone = (): boolean => matchMedia(PHONE_WIDTH).matches;

/** The files for the next batch. They are drafts in the outbox, saved from the moment that they are picked. */
export function useChosenFiles(clientId?: string): ChosenFiles {
  const { id: ownerId } = useViewer();
  const files = useDeviceFiles().filter(({ draft, labels }) => draft && labels.clientId === clientId);
  const [problems, setProblems] = useState<Problem[]>([]);
  const [preparing, setPreparing] = useState(0);
  const lately = useLatelyReceived();
  const labels = clientId ? { clientId } : {};

  function report(found: Problem[]): void {
    setProblems(found);
    toastProblems(found);
  }

  async function add(more: File[]): Promise<void> {
    const tooMany = checkBatchSize(files.length + more.length, onPhone());
    if (tooMany) return report([tooMany]);
    setPreparing((count) => count + 1);
    const { sources, problems: verdicts } = await takeIn(more);
    setPreparing((count) => count - 1);
    const fit = sources.filter((_, index) => !verdicts[index]);
    // A ZIP counts as one file against a phone's limit, since it cannot be picked in parts.
    const overfull = checkBatchSize(files.length + fit.length);
    report(overfull ? [overfull] : verdicts.filter((problem) => problem !== null));
    if (!overfull) await choose({ ownerId, labels, sources: fit, hasOriginal: true, lately: lately() });
  }

  async function addPhotos(photos: File[]): Promise<void> {
    await choose({ ownerId, labels, ...(await takeIn(photos)) });
  }

  return {
    files,
    problems,
    preparing: preparing > 0,
    add: (more) => whileSaving(add(more)),
    addPhotos: (photos) => whileSaving(addPhotos(photos)),
    report,
  };
}
