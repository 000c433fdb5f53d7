import { ActionIcon } from '@mantine/core';
import { RotateCw, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatSize } from '#common/files/size';
import { formatDateTime } from '#common/time';
import { useOnline } from '../../lib/connection';
import { isUnderWay } from '../../lib/outbox/action';
import { retry } from '../../lib/outbox/commands';
import { Detail, TextButton } from '../../ui/portal/detail';
import { Row } from '../../ui/portal/rows';
import { Status, type Tone } from '../../ui/portal/status';
import { Whose } from '../../ui/portal/whose';
import { FileMark } from './file-mark';
import { SaveCopy } from './save-copy';
import type { FileAction } from './sending/file-action';

const NO_ROOM = 'There is no room to save it on this device, so it is being sent directly. Keep the app open.';

function describe(file: FileAction, online: boolean): { tone: Tone; status: string; detail?: string } {
  const { state, problem, waitUntil, inMemory } = file;
  if (file.doneAt) return { tone: 'success', status: `Received ${formatDateTime(file.doneAt)}` };
  if (file.spare) return { tone: 'neutral', status: 'Not sent twice', detail: problem?.message };
  if (state === 'refused') return { tone: 'error', status: 'Refused', detail: problem?.message };
  if (state === 'lost') return { tone: 'error', status: 'Not sent', detail: problem?.message };
  if (state === 'saving') return { tone: 'active', status: 'Saving...' };
  const percent = Math.floor((100 * file.sentBytes) / file.size);
  // With no signal the outbox still tries every few seconds, and nothing is going anywhere.
  if (file.sending && online)
    return { tone: 'active', status: `Sending, ${percent}%`, detail: inMemory ? NO_ROOM : undefined };
  const notes = [
    inMemory && NO_ROOM,
    problem?.message,
    percent > 0 && `${percent}% sent so far.`,
    waitUntil && `Next try: ${formatDateTime(waitUntil)}`,
  ];
  return {
    tone: 'waiting',
    status: inMemory ? 'Not saved' : 'Saved on this device',
    detail: notes.filter(Boolean).join(' '),
  };
}

/** Without `onDiscard`, it has no buttons. */
export function DeviceFileRow({ file, onDiscard }: { file: FileAction; onDiscard?: () => void }): ReactNode {
  const { tone, status, detail } = describe(file, useOnline());
  const actions = onDiscard && (
    <>
      {((file.state === 'refused' && !file.spare) || (file.state === 'queued' && file.problem)) && (
        <ActionIcon aria-label={`Retry ${file.name}`} title="Retry" onClick={() => retry(file)}>
          <RotateCw size={18} />
        </ActionIcon>
      )}
      {file.state !== 'done' && (
        <ActionIcon
          aria-label={`${isUnderWay(file) ? 'Cancel' : 'Remove'} ${file.name}`}
          title={isUnderWay(file) ? 'Cancel' : 'Remove'}
          onClick={onDiscard}
        >
          <X size={18} />
        </ActionIcon>
      )}
    </>
  );
  return (
    <Row lead={<FileMark name={file.name} />} actions={actions}>
      <Whose clientId={file.labels.clientId?.toString()} knownAs={file.whose} />
      <strong>{file.name}</strong>
      <Status tone={tone}>{status}</Status>
      <Detail>{detail || formatSize(file.size)}</Detail>
      {onDiscard &&
        file.state === 'refused' &&
        (file.spare ? <TextButton onClick={() => retry(file)}>Send it anyway</TextButton> : <SaveCopy file={file} />)}
    </Row>
  );
}
