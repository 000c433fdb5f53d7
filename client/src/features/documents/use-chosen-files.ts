import { useState } from 'react';
import { checkBatchSize } from '#common/files/rules';
import type { Problem } from '#common/problem';
import { PHONE_WIDTH } from '../../lib/pwa/platform';
import { useViewer } from '../../lib/session/use-session';
import { checkPicked } from './sending/check-picked';
import { choose } from './sending/commands';
import type { FileAction } from './sending/file-action';
import { toastProblems } from './toast-problems';
import { useDeviceFiles } from './use-device-files';

interface ChosenFiles {
  files: FileAction[];
  problems: Problem[];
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
  const labels = clientId ? { clientId } : {};

  function report(found: Problem[]): void {
    setProblems(found);
    toastProblems(found);
  }

  async function add(more: File[]): Promise<void> {
    const tooMany = checkBatchSize(files.length + more.length, onPhone());
    if (tooMany) return report([tooMany]);
    const verdicts = await Promise.all(more.map(checkPicked));
    report(verdicts.filter((problem) => problem !== null));
    await choose({ ownerId, labels, sources: more.filter((_, index) => !verdicts[index]), hasOriginal: true });
  }

  async function addPhotos(sources: File[]): Promise<void> {
    await choose({ ownerId, labels, sources, problems: await Promise.all(sources.map(checkPicked)) });
  }

  return { files, problems, add, addPhotos, report };
}
