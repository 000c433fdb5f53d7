import { useEffect, useRef } from 'react';
import { removeAction } from '../../lib/outbox/store';
import { useReadingWatch } from './reading/use-reading-watch';
import type { FileAction } from './sending/file-action';
import { CHOSEN_TWICE } from './sending/repeats';
import { toastProblems } from './toast-problems';
import { useDeviceFiles } from './use-device-files';
import { useSharedFiles } from './use-shared-files';

/** Takes in shared files and announces a file's trouble, whichever tab of the portal is showing. */
export function FileWatcher(): null {
  const files = useDeviceFiles();
  useSharedFiles();
  useReadingWatch(files.flatMap(({ doneAt }) => doneAt ?? []));

  const before = useRef<FileAction[]>([]);
  useEffect(() => {
    const earlier = new Map(before.current.map((file) => [file.id, file]));
    before.current = files;
    const troubled = files.filter(({ id }) => earlier.has(id) && !earlier.get(id)?.problem);
    toastProblems(troubled.flatMap((file) => file.problem ?? []));
    for (const { id, problem } of files)
      if (problem?.code === CHOSEN_TWICE) void removeAction(id).catch(() => undefined);
  }, [files]);
  return null;
}
