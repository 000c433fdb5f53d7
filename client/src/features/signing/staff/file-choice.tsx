import { Button, FileButton, Group, NativeSelect } from '@mantine/core';
import { type ReactNode, useRef, useState } from 'react';
import { formatDate } from '#common/time';
import { FilesToChooseDocument } from '../../../gql/graphql';
import { describeFailure } from '../../../lib/apollo/failure';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useUpload } from './upload';

interface FileChoiceProps {
  label: string;
  clientId: string;
  orPhoto?: boolean;
  value: string;
  error?: ReactNode;
  onChange: (fileId: string, isNew?: boolean) => void;
}

/** One of a client's latest files, or a new one from this computer. */
export function FileChoice({ label, clientId, orPhoto, value, error, onChange }: FileChoiceProps): ReactNode {
  const query = useLiveQuery(FilesToChooseDocument, { clientId });
  const [upload, reset] = [useUpload(), useRef<() => void>(null)];
  const [state, setState] = useState<{ busy?: true; failure?: string }>({});
  const files = (query.data?.files.nodes ?? []).filter(
    ({ mediaType, problem }) =>
      !problem && (mediaType === 'application/pdf' || (orPhoto && mediaType.startsWith('image/'))),
  );
  const choices = files.map(({ id, name, receivedAt }) => ({
    value: id,
    label: `${name} (${formatDate(receivedAt)})`,
  }));
  const unlisted = value && !files.some(({ id }) => id === value) ? [{ value, label: 'The chosen file' }] : [];

  async function send(file: File | null): Promise<void> {
    reset.current?.();
    if (!file) return;
    setState({ busy: true });
    const outcome = await upload(file, { clientId, staffOnly: true });
    setState(outcome.ok ? {} : { failure: outcome.message });
    if (!outcome.ok) return;
    query.retry();
    // The server answers with the file that it has, if it has these bytes already.
    const [id, known] = [outcome.payload.fileId ?? '', query.data?.files];
    onChange(id, known && !known.pageInfo.hasNextPage && !known.nodes.some((each) => each.id === id));
  }

  return (
    <Group gap={8} align="start">
      <NativeSelect
        label={label}
        flex="1 1 240px"
        maw={520}
        data={[
          { value: '', label: choices.length > 0 ? 'Choose one of their files' : 'They have no such file yet' },
          ...unlisted,
          ...choices,
        ]}
        value={value}
        error={state.failure ?? error ?? (query.error && !query.data ? describeFailure(query.error) : undefined)}
        onChange={({ currentTarget }) => {
          setState({});
          onChange(currentTarget.value);
        }}
      />
      <FileButton
        resetRef={reset}
        accept={orPhoto ? '.pdf,image/*' : '.pdf'}
        inputProps={{ 'aria-label': 'File to upload' }}
        onChange={send}
      >
        {(props) => (
          <Button variant="outline" mt={{ xs: 25 }} loading={state.busy} {...props}>
            Upload
          </Button>
        )}
      </FileButton>
    </Group>
  );
}
