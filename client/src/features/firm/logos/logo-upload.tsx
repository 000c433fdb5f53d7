import { useApolloClient } from '@apollo/client/react';
import { Button, Group, Stack, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { logoLimits, SECOND_MS } from '#common/limits';
import { LOGO_TOO_LARGE, LOGO_WRONG_TYPE } from '#common/logos';
import { LogoUploadDocument, type LogoUploadMutation } from '../../../gql/graphql';
import { refreshQueries } from '../../../lib/apollo/refresh';
import { untilAnswered } from '../../../lib/apollo/until-answered';
import { attempt } from '../../../lib/apollo/use-action';
import { post } from '../../../lib/post';
import { asOwner } from '../../../lib/session/as-owner';
import { useViewer } from '../../../lib/session/use-session';
import { FileField } from '../../../ui/portal/file-field';
import { Notice } from '../../../ui/portal/notice';
import { toast } from '../../../ui/portal/toast';

const ACCEPT = '.jpg,.jpeg,.png,.gif,.webp,image/jpeg,image/png,image/gif,image/webp';
const TIMEOUT_MS = 30 * SECOND_MS;

/** No form element, because it also sits inside the invoice's form. */
export function LogoUpload({ onUploaded }: { onUploaded?: (id: string) => void }): ReactNode {
  const client = useApolloClient();
  const viewer = useViewer();
  const [file, setFile] = useState<File | null>(null);
  const [name, setName] = useState('');
  const [failure, setFailure] = useState('');
  const [busy, setBusy] = useState(false);

  function fail(message: string): void {
    setFailure(message);
    toast.error('Upload Failed', message);
  }

  function pick(picked: File | null): void {
    if (picked && picked.size > logoLimits.fileBytes) return fail(LOGO_TOO_LARGE.message);
    if (picked && !/\.(?:jpe?g|jfif|png|gif|webp)$/i.test(picked.name)) return fail(LOGO_WRONG_TYPE.message);
    setFailure('');
    setFile(picked);
    if (picked && !name.trim()) setName(picked.name.replace(/\.[^.]*$/, '').slice(0, logoLimits.nameLength));
  }

  async function upload(): Promise<void> {
    if (busy) return;
    if (!file || !name.trim()) {
      return toast.error('Missing Information', 'Please select a file and enter a name for the logo.');
    }
    setBusy(true);
    const input = { name, filename: file.name, file };
    const send = (operationId: string): Promise<LogoUploadMutation> =>
      asOwner(viewer.id, (token) => {
        const signal = AbortSignal.timeout(TIMEOUT_MS);
        return post(LogoUploadDocument, { input }, { token, operationId, chunk: file, field: 'file', signal });
      });
    const outcome = await attempt(async () => (await untilAnswered([input, file.lastModified], send)).logoUpload);
    await refreshQueries(client);
    setBusy(false);
    if (!outcome.ok)
      return fail(outcome.problems.length > 0 ? outcome.message : `Failed to upload logo. ${outcome.message}`);
    toast.success('Logo uploaded successfully!');
    pick(null);
    setName('');
    if (outcome.payload.logo) onUploaded?.(outcome.payload.logo.id);
  }

  return (
    <Stack>
      {failure && <Notice tone="error">{failure}</Notice>}
      <FileField
        label="Logo File"
        description="JPG, PNG, GIF or WEBP, up to 5MB."
        accept={ACCEPT}
        file={file}
        onChange={pick}
      />
      <TextInput
        label="Logo Name"
        autoComplete="off"
        value={name}
        onChange={(event) => setName(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && void upload()}
      />
      <Group>
        <Button variant="outline" loading={busy} onClick={upload}>
          Upload Logo
        </Button>
      </Group>
    </Stack>
  );
}
