import { ActionIcon, Button, Stack } from '@mantine/core';
import { X } from 'lucide-react';
import { type FormEvent, type ReactNode, useRef, useState } from 'react';
import { checkBatchSize, checkQuota } from '#common/files/rules';
import { formatSize } from '#common/files/size';
import { SECOND_MS } from '#common/limits';
import { StorageDocument } from '../../gql/graphql';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { useDraftForm } from '../../lib/drafts/use-draft';
import { discard } from '../../lib/outbox/commands';
import { useMyClients } from '../../lib/session/my-clients';
import { useViewer } from '../../lib/session/use-session';
import { Detail } from '../../ui/portal/detail';
import { Notice } from '../../ui/portal/notice';
import { Row, Rows } from '../../ui/portal/rows';
import { WhoseChoice } from '../../ui/portal/whose-choice';
import { BatchFields, BLANK_LABELS } from './batch-fields';
import { DiscardDialog } from './discard-dialog';
import { FileMark } from './file-mark';
import { FilePicker } from './file-picker';
import { UnfinishedScans, useScanning } from './scanner/scan-button';
import { sendChosen } from './sending/commands';
import type { FileAction } from './sending/file-action';
import { fileKind } from './sending/file-kind';
import { UploadProgress } from './upload-progress';
import { useChosenFiles } from './use-chosen-files';
import { useDeviceFiles } from './use-device-files';
import { useLatelyReceived } from './use-lately-received';

const NOTHING_CHOSEN = { code: 'NOTHING_CHOSEN', message: 'Choose at least one file first.' };
const NOBODY_CHOSEN = { code: 'NOBODY_CHOSEN', message: 'Choose whose documents these are.' };
const DOUBLE_TAP_MS = 2 * SECOND_MS;
const SERVER_LIMITS = ['DAILY_LIMIT_EXCEEDED', 'QUOTA_EXCEEDED'];

/** With `clientId`, a member of staff sends the files to that client. */
export function UploadForm({ clientId }: { clientId?: string }): ReactNode {
  const viewer = useViewer();
  const { files: chosen, problems, preparing, add, addPhotos, report } = useChosenFiles(clientId);
  const [form] = useDraftForm(`upload ${clientId ?? ''}`, { initialValues: BLANK_LABELS });
  // A checklist's scans are here too, since their item may have been closed or deleted.
  const scanning = useScanning(({ labels }) => !clientId || labels.clientId === clientId);
  const lately = useLatelyReceived();
  const lastSent = useRef({ at: -Infinity, ids: [''] });
  const clients = useMyClients();
  // Asked afresh for each batch, so that one person's slips cannot follow another's by default.
  const [whose, setWhose] = useState('');
  const owner = clients.length > 1 ? clients.find(({ id }) => id === whose) : clients[0];
  const usedBytes = useLiveQuery(StorageDocument, { clientId: owner?.clientId }).data?.storage.usedBytes ?? 0;
  const [confirming, setConfirming] = useState<string>();
  const doomed = chosen.find(({ id }) => id === confirming);
  const limitsMet = useDeviceFiles().flatMap(({ problem, replaced }) =>
    problem && !replaced && SERVER_LIMITS.includes(problem.code) ? problem : [],
  );
  const messages = new Set([...problems, ...limitsMet.slice(0, 1)].map(({ message }) => message));

  const remove = (file: FileAction): void => (file.hasOriginal ? void discard(file, fileKind) : setConfirming(file.id));

  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    const { at, ids } = lastSent.current;
    if (event.timeStamp - at < DOUBLE_TAP_MS && chosen.every(({ id }) => ids.includes(id))) return;
    const bytes = chosen.reduce((sum, { size }) => sum + size, 0);
    const problem =
      (chosen.length === 0 ? NOTHING_CHOSEN : null) ??
      (clients.length > 1 && !owner ? NOBODY_CHOSEN : null) ??
      checkBatchSize(chosen.length) ??
      (clientId ? null : checkQuota(usedBytes, bytes));
    report(problem ? [problem] : []);
    if (problem) return;
    lastSent.current = { at: event.timeStamp, ids: chosen.map(({ id }) => id) };
    const labels = form.getValues();
    // The category and year stay for the next batch, but are no longer a draft.
    form.setInitialValues({ ...labels, notes: '' });
    form.reset();
    setWhose('');
    const to = clientId ?? owner?.clientId;
    await sendChosen(
      viewer.id,
      chosen,
      to ? { ...labels, clientId: to } : labels,
      clients.length > 1 ? owner?.name : undefined,
      lately(),
    );
  }

  return (
    <form onSubmit={submit}>
      <Stack>
        <FilePicker
          onPick={add}
          onPhoto={addPhotos}
          onScan={() => scanning.open({ labels: clientId ? { clientId } : {} })}
          preparing={preparing}
        />
        <UnfinishedScans scanning={scanning} named />
        {chosen.length > 0 && (
          <Rows label="Chosen files">
            {chosen.map((file) => (
              <Row
                key={file.id}
                lead={<FileMark name={file.name} />}
                actions={
                  <ActionIcon aria-label={`Remove ${file.name}`} onClick={() => remove(file)}>
                    <X size={18} />
                  </ActionIcon>
                }
              >
                <strong>{file.name}</strong>
                <Detail>{formatSize(file.size)} · Not sent yet</Detail>
              </Row>
            ))}
          </Rows>
        )}
        <WhoseChoice label="Whose documents are these?" value={whose} onChange={setWhose} />
        <BatchFields labels={form.values} toClient={Boolean(clientId)} onChange={form.setValues} />
        {messages.size > 0 && (
          <Notice tone="error">
            {[...messages].map((message) => (
              <p key={message}>{message}</p>
            ))}
          </Notice>
        )}
        <UploadProgress clientId={clientId} hidden={chosen.length > 0} />
        <Button type="submit">
          {form.values.staffOnly ? 'Add for Staff Only' : clientId ? 'Send to Client' : 'Upload Files Securely'}
        </Button>
      </Stack>
      {scanning.dialog}
      {doomed && <DiscardDialog file={doomed} onClose={() => setConfirming(undefined)} />}
    </form>
  );
}
