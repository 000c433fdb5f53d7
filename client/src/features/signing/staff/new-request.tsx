import { useApolloClient } from '@apollo/client/react';
import { Button, Group, NativeSelect, TextInput } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { useNavigate } from 'react-router';
import { SECOND_MS } from '#common/limits';
import { signingLimits } from '#common/signing';
import { displayName } from '#common/text';
import {
  ChosenClientDocument,
  FileDeleteDocument,
  type PreviewFragment,
  SignatureRequestSendDocument,
  type SignerChoiceFragment,
  SigningPreviewDocument,
  type SigningPreviewQuery,
} from '../../../gql/graphql';
import { describeFailure } from '../../../lib/apollo/failure';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { adminPath } from '../../../lib/portal-paths';
import { useParam } from '../../../lib/use-param';
import { uuid } from '../../../lib/uuid';
import { ClientPicker } from '../../../ui/portal/client-picker';
import { DraftNotice } from '../../../ui/portal/draft-notice';
import { Form } from '../../../ui/portal/form';
import { Loading } from '../../../ui/portal/loaded';
import { Notice } from '../../../ui/portal/notice';
import { Panel } from '../../../ui/portal/panel';
import { toast } from '../../../ui/portal/toast';
import { FileChoice } from './file-choice';
import { Placer } from './placer';
import { suggestedDrafts, toInputs, whatIsMissing } from './signer-drafts';

const DAYS = [7, 14, signingLimits.usualDays, 60, signingLimits.mostDays].map((days) => ({
  value: String(days),
  label: `${days} days`,
}));

interface Chosen {
  fileId: string;
  clientId: string;
  client: string;
}

export function GuessNotice({
  preview: { formName, places },
}: {
  preview: Pick<PreviewFragment, 'formName' | 'places'>;
}): ReactNode {
  return (
    places.length > 0 && (
      <Notice tone="neutral">
        {formName
          ? `This looks like your saved form “${formName}”, so its places are filled in.`
          : 'The place to sign is a guess from the page’s labels.'}{' '}
        Check before you send.
      </Notice>
    )
  );
}

function RequestForm({
  fileId,
  client,
  preview,
  choices,
}: Chosen & { preview: PreviewFragment; choices: SignerChoiceFragment[] }): ReactNode {
  const navigate = useNavigate();
  const sending = useAction(SignatureRequestSendDocument);
  const [requestId] = useState(uuid);
  const [form, draft] = useDraftForm(`signature request ${fileId}`, {
    initialValues: {
      signers: suggestedDrafts(preview, choices),
      days: String(signingLimits.usualDays),
      savePlacesAs: '',
    },
    validate: { signers: whatIsMissing },
  });

  async function send({ signers, days, savePlacesAs }: typeof form.values): Promise<Failure | void> {
    const outcome = await sending.run({
      input: { fileId, requestId, signers: toInputs(signers), expiresInDays: Number(days), savePlacesAs },
    });
    // Said beside the button, since the top of the form may be many pages away.
    if (!outcome.ok) return form.setFieldError('signers', outcome.message);
    draft.discard();
    await navigate(adminPath('signatures', { request: outcome.payload.signatureRequest?.id ?? '' }));
  }

  return (
    <Form form={form} onSubmit={send}>
      <DraftNotice draft={draft} />
      {!draft.restored && <GuessNotice preview={preview} />}
      <Placer
        path={`/files/${fileId}?preview`}
        pages={preview.pages}
        client={client}
        choices={choices}
        value={form.values.signers}
        onChange={(signers) => form.setFieldValue('signers', signers)}
      >
        <Group gap={8} grow align="start">
          <NativeSelect size="sm" label="Open for" data={DAYS} {...form.getInputProps('days')} />
          <TextInput
            size="sm"
            label="Save places as"
            placeholder="Optional"
            maxLength={signingLimits.nameLength}
            {...form.getInputProps('savePlacesAs')}
          />
        </Group>
        {form.errors.signers && <Notice tone="error">{form.errors.signers}</Notice>}
        <Button type="submit" loading={form.submitting}>
          Send for Signing
        </Button>
      </Placer>
    </Form>
  );
}

/** Asked once and not kept fresh, since the server tries stamping the file each time. */
function Prepared({ discard, ...chosen }: Chosen & { discard: ReactNode }): ReactNode {
  const apollo = useApolloClient();
  const { fileId, clientId } = chosen;
  const [found, setFound] = useState<SigningPreviewQuery | string>();
  const [tries, setTries] = useState(0);
  useEffect(() => {
    void apollo
      .query({ query: SigningPreviewDocument, variables: { fileId, clientId }, fetchPolicy: 'no-cache' })
      .then(({ data }) => data, describeFailure)
      .then(setFound);
  }, [apollo, fileId, clientId, tries]);
  const isBeingScanned = typeof found === 'object' && found.signingPreview?.problem?.code === 'FILE_BEING_SCANNED';
  useEffect(() => {
    const timer = isBeingScanned ? setTimeout(() => setTries((count) => count + 1), 2 * SECOND_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isBeingScanned, found]);

  if (!found || isBeingScanned) return <Loading what={found ? 'the virus scanner’s verdict' : 'the document'} />;
  if (typeof found === 'string') {
    const again = (
      <Button variant="outline" onClick={() => setTries(tries + 1)}>
        Try again
      </Button>
    );
    return (
      <Notice tone="waiting" action={again}>
        {found}
      </Notice>
    );
  }
  const { signingPreview: preview, signerChoices } = found;
  if (!preview || preview.problem)
    return (
      <Notice tone="error" action={preview && discard}>
        {preview?.problem?.message ?? 'File not found'}
      </Notice>
    );
  return <RequestForm {...chosen} preview={preview} choices={signerChoices} />;
}

/** A file that was uploaded only to be signed need not stay in the client's files if it cannot be. */
function Discard({ fileId, onDone }: { fileId: string; onDone: () => void }): ReactNode {
  const remove = useAction(FileDeleteDocument);

  async function discard(): Promise<void> {
    const outcome = await remove.run({ input: { id: fileId, reason: 'It could not be used for signing.' } });
    if (outcome.ok) onDone();
    else toast.error('Could not delete the file', outcome.message);
  }

  return (
    <Button variant="outline" loading={remove.busy} onClick={discard}>
      Delete this upload
    </Button>
  );
}

export function NewRequest(): ReactNode {
  const [[clientId, setClientId], [fileId, setFileId]] = [useParam('client'), useParam('file')];
  const client = useLiveQuery(ChosenClientDocument, { id: clientId }, { skip: !clientId }).data?.client?.account;
  const [uploaded, setUploaded] = useState('');
  const discard = uploaded === fileId && <Discard fileId={fileId} onDone={() => setFileId('')} />;

  function choose(id: string, isNew?: boolean): void {
    if (isNew) setUploaded(id);
    setFileId(id);
  }

  return (
    <Panel
      title="Request a Signature"
      description="The client sees the document once you send it, and keeps it with the signed copy."
    >
      <div style={{ maxWidth: 520 }}>
        <ClientPicker
          label="Client"
          placeholder="Find by name, company or email"
          value={clientId}
          onChange={(next) => {
            setFileId('');
            setClientId(next?.id ?? '');
          }}
        />
      </div>
      {clientId && (
        <FileChoice key={clientId} label="PDF to sign" clientId={clientId} value={fileId} onChange={choose} />
      )}
      {client && fileId && (
        <Prepared key={fileId} fileId={fileId} clientId={clientId} client={displayName(client)} discard={discard} />
      )}
    </Panel>
  );
}
