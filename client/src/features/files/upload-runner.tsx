import { useApolloClient } from '@apollo/client/react';
import { useDebouncedCallback } from '@mantine/hooks';
import { useEffect, useRef } from 'react';
import { refreshQueries } from '../../lib/apollo/refresh';
import { runQueue } from './queue/in-page';
import type { QueuedFile } from './queue/queued-file';
import { useQueue } from './queue/use-queue';
import { toastProblems } from './toast-problems';
import { useSharedFiles } from './use-shared-files';

/** Runs the queue whichever tab of the portal is showing, and tells the rest of the portal what becomes of each file. */
export function UploadRunner(): null {
  const client = useApolloClient();
  const { files } = useQueue();
  const refresh = useDebouncedCallback(() => refreshQueries(client), 200);
  useEffect(() => runQueue(() => void refreshQueries(client)), [client]);
  useSharedFiles();

  const owesRefresh = useRef(false);
  const before = useRef<QueuedFile[]>([]);
  useEffect(() => {
    const earlier = new Map(before.current.map((file) => [file.uploadId, file]));
    before.current = files;
    owesRefresh.current ||= files.some(
      (file) => file.state === 'received' && earlier.get(file.uploadId)?.state !== 'received',
    );
    // Not after each file of a batch, which would take the connection from the rest.
    if (owesRefresh.current && !files.some(({ sending }) => sending)) {
      owesRefresh.current = false;
      refresh();
    }
    const troubled = files.filter(({ uploadId }) => earlier.has(uploadId) && !earlier.get(uploadId)?.problem);
    toastProblems(troubled.flatMap((file) => file.problem ?? []));
  }, [files, refresh]);

  const wouldLoseFiles = files.some(({ state, direct }) => state === 'saving' || (direct && state === 'queued'));
  useEffect(() => {
    const stop = new AbortController();
    if (wouldLoseFiles) addEventListener('beforeunload', (event) => event.preventDefault(), stop);
    return () => stop.abort();
  }, [wouldLoseFiles]);

  return null;
}
