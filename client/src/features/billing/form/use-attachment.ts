import { useEffect, useRef, useState } from 'react';
import type { Problem } from '#common/problem';
import { attempt, type Outcome } from '../../../lib/apollo/use-action';
import { useViewer } from '../../../lib/session/use-session';
import { uuid } from '../../../lib/uuid';
import { toast } from '../../../ui/portal/toast';

interface Uploaded {
  fileId?: string;
  userErrors: Problem[];
}

/** The portal's rules for files and its upload protocol, which belong to another feature. */
export interface Uploader {
  check: (file: File) => Promise<Problem | null>;
  send: (transfer: {
    ownerId: string;
    uploadId: string;
    file: File;
    onProgress: (sentBytes: number) => boolean;
  }) => Promise<Uploaded>;
}

export interface Attachment {
  file: File | null;
  /** The name of a file that the draft had, and that a reload has taken away. */
  lostName?: string;
  error: string;
  /** Set while it is being uploaded. */
  sentBytes?: number;
  pick: (file: File | null) => Promise<void>;
  clear: () => void;
  /** Uploads it once, however often the invoice is tried. With no file it succeeds at once. */
  upload: () => Promise<Outcome<Uploaded>>;
  /** Makes the next `upload` start afresh. */
  forgetUpload: () => void;
}

/** Each person's picked file for each form, which outlasts a change of screen. */
const held = new Map<string, File>();

/** `name` is what the invoice's draft says is attached. */
export function useAttachment(
  uploader: Uploader,
  form: string,
  name: string,
  onName: (name: string) => void,
): Attachment {
  const { id: ownerId } = useViewer();
  const key = `${ownerId} ${form}`;
  const [file, setFile] = useState(name ? (held.get(key) ?? null) : null);
  const lostName = name && !file ? name : undefined;
  const [error, setError] = useState('');
  const [sentBytes, setSentBytes] = useState<number>();
  const current = useRef<{ uploadId: string; fileId?: string }>(null);
  const forgetUpload = (): void => void (current.current = null);
  useEffect(() => () => void (current.current = null), []);

  function hold(picked: File | null): void {
    forgetUpload();
    setFile(picked);
    if (picked) held.set(key, picked);
    else held.delete(key);
  }

  async function pick(picked: File | null): Promise<void> {
    const problem = picked && (await uploader.check(picked));
    setError(problem?.message ?? '');
    if (problem)
      return toast.error(problem.code === 'FILE_TOO_LARGE' ? 'File Too Large' : 'Invalid File Type', problem.message);
    hold(picked);
    onName(picked?.name ?? '');
    if (picked) toast.success('File Selected', `${picked.name} will go with the invoice.`);
  }

  async function upload(): Promise<Outcome<Uploaded>> {
    if (lostName) {
      const message = `Choose ${lostName} again, or leave it out.`;
      return { ok: false, message, problems: [{ code: 'ATTACHMENT_GONE', message }] };
    }
    const mine = (current.current ??= { uploadId: uuid() });
    if (!file || mine.fileId) return { ok: true, payload: { fileId: mine.fileId, userErrors: [] } };
    const onProgress = (bytes: number): boolean => {
      setSentBytes(bytes);
      return current.current === mine;
    };
    setSentBytes(0);
    const outcome = await attempt(() => uploader.send({ ownerId, uploadId: mine.uploadId, file, onProgress }));
    setSentBytes(undefined);
    if (current.current !== mine)
      return { ok: false, message: 'The attachment changed, so nothing was sent.', problems: [] };
    if (outcome.ok) current.current = { ...mine, fileId: outcome.payload.fileId };
    return outcome;
  }

  return { file, lostName, error, sentBytes, pick, clear: () => hold(null), upload, forgetUpload };
}
