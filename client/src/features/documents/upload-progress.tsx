import { Progress } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { SECOND_MS } from '#common/limits';
import { plural } from '#common/text';
import { isUnderWay } from '../../lib/outbox/action';
import { Notice } from '../../ui/portal/notice';
import classes from './files.module.css';
import type { FileAction } from './sending/file-action';
import { useDeviceFiles } from './use-device-files';

const RESET_MS = 3 * SECOND_MS;

const total = (files: FileAction[], field: 'size' | 'sentBytes'): number =>
  files.reduce((sum, file) => sum + file[field], 0);

interface UploadProgressProps {
  clientId?: string;
  /** While other files are chosen, which the bar would seem to say are on their way. */
  hidden: boolean;
}

/** The bar covers every file that has been under way since it appeared, so that it never jumps back as one finishes. */
export function UploadProgress({ clientId, hidden }: UploadProgressProps): ReactNode {
  const files = useDeviceFiles().filter(({ labels }) => !clientId || labels.clientId === clientId);
  const [ids, setIds] = useState<string[]>([]);
  const underWay = files.filter(isUnderWay);
  const joined = underWay.map(({ id }) => id).filter((id) => !ids.includes(id));
  if (joined.length > 0) setIds([...ids, ...joined]);

  const finished = ids.length > 0 && underWay.length === 0;
  useEffect(() => {
    const timer = finished ? setTimeout(() => setIds([]), RESET_MS) : undefined;
    return () => clearTimeout(timer);
  }, [finished]);

  const run = files.filter(({ id, spare }) => ids.includes(id) && !spare);
  const received = run.filter(({ state }) => state === 'done');
  const counted = [...received, ...underWay];
  if (hidden || counted.length === 0) return null;
  if (finished) {
    return (
      <Notice
        tone={received.length === run.length ? 'success' : 'waiting'}
        title={received.length === run.length ? 'Upload complete' : 'Partly sent'}
      >
        {clientId ? 'Sent' : 'We have received'} {plural(received.length, 'file')}.
      </Notice>
    );
  }
  const percent = Math.floor((100 * total(counted, 'sentBytes')) / total(counted, 'size'));
  const saving = underWay.some(({ state }) => state === 'saving');
  const doing = saving
    ? 'Saving...'
    : underWay.some(({ sending }) => sending)
      ? 'Uploading...'
      : 'Saved, waiting to send.';
  return (
    <div className={classes.progress}>
      <span>
        {doing} {received.length} of {counted.length} received
      </span>
      <span>{percent}%</span>
      <Progress value={percent} aria-label="Upload progress" transitionDuration={400} />
    </div>
  );
}
