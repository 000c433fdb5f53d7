import { createContext, useContext } from 'react';
import type { Problem } from '#common/problem';
import { attempt, type Outcome } from '../../../lib/apollo/use-action';
import { useViewer } from '../../../lib/session/use-session';
import { uuid } from '../../../lib/uuid';

type Labels = { clientId: string; staffOnly: true } | { asAttachment: true };

type Send = (
  transfer: { ownerId: string; uploadId: string; file: File; onProgress: (sentBytes: number) => boolean },
  labels: Labels,
) => Promise<{ fileId?: string; userErrors: Problem[] }>;

/** How staff send a file, which the documents feature knows. */
export const UploadContext = createContext<Send | null>(null);

/** The client hears nothing of such a file until it is sent to them. */
export function useUpload(): (file: File, labels: Labels) => Promise<Outcome<{ fileId?: string }>> {
  const [send, { id: ownerId }] = [useContext(UploadContext), useViewer()];
  if (!send) throw new Error('useUpload must be used inside UploadContext.');
  return (file, labels) => attempt(() => send({ ownerId, uploadId: uuid(), file, onProgress: () => true }, labels));
}
