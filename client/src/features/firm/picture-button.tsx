import { Button, type ButtonProps } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import { logoLimits, SECOND_MS } from '#common/limits';
import { LOGO_TOO_LARGE } from '#common/logos';
import { PictureUploadDocument, type PictureUploadMutation, type PictureUse } from '../../gql/graphql';
import { untilAnswered } from '../../lib/apollo/until-answered';
import { attempt } from '../../lib/apollo/use-action';
import { post } from '../../lib/post';
import { asOwner } from '../../lib/session/as-owner';
import { useViewer } from '../../lib/session/use-session';
import { toast } from '../../ui/portal/toast';

const TIMEOUT_MS = 60 * SECOND_MS;

interface Props extends ButtonProps {
  use: PictureUse;
  onUploaded: (id: string) => void;
  children: string;
}

/** Picks a picture and sends it. Nothing on the site shows it until the form that names it is saved. */
export function PictureButton({ use, onUploaded, children, ...button }: Props): ReactNode {
  const viewer = useViewer();
  const chooser = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);

  async function upload(file: File): Promise<void> {
    if (file.size > logoLimits.fileBytes) return toast.error('Upload Failed', LOGO_TOO_LARGE.message);
    setBusy(true);
    const send = (operationId: string): Promise<PictureUploadMutation> =>
      asOwner(viewer.id, (token) => {
        const options = { token, operationId, chunk: file, field: 'file', signal: AbortSignal.timeout(TIMEOUT_MS) };
        return post(PictureUploadDocument, { input: { use, file } }, options);
      });
    const key = [use, file.name, file.size, file.lastModified];
    const outcome = await attempt(async () => (await untilAnswered(key, send)).pictureUpload);
    setBusy(false);
    if (!outcome.ok) toast.error('Upload Failed', outcome.message);
    else if (outcome.payload.picture) onUploaded(outcome.payload.picture.id);
  }

  return (
    <>
      <input
        ref={chooser}
        hidden
        type="file"
        aria-label={`${children}: file`}
        accept="image/jpeg,image/png,image/gif,image/webp"
        onChange={({ currentTarget }) => {
          if (currentTarget.files?.[0]) void upload(currentTarget.files[0]);
          // Or picking the same file again would do nothing.
          currentTarget.value = '';
        }}
      />
      <Button variant="outline" {...button} loading={busy} onClick={() => chooser.current?.click()}>
        {children}
      </Button>
    </>
  );
}
