import { NativeSelect, TextInput } from '@mantine/core';
import { schemaResolver } from '@mantine/form';
import type { ReactNode } from 'react';
import { type IdentityMethod, identityMethodLabels } from '#common/signing';
import { dayOf } from '#common/time';
import { identitySchema } from '#common/validation/signing';
import {
  SignatureOnPaperDocument,
  SignerHandOverDocument,
  type SignerRowFragment,
  SignerVerifyDocument,
} from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { Form } from '../../../ui/portal/form';
import { toast } from '../../../ui/portal/toast';
import { setHandOver } from '../hand-over';
import { FileChoice } from './file-choice';

const METHODS = Object.entries(identityMethodLabels).map(([value, label]) => ({ value, label }));

const today = (): string => dayOf(Date.now());

export interface SignerDialogProps {
  signer: SignerRowFragment;
  clientId: string;
  onClose: () => void;
}

export function IdentityDialog({ signer: { id, name }, onClose }: SignerDialogProps): ReactNode {
  const verify = useAction(SignerVerifyDocument);
  const [form, draft] = useDraftForm(`identity ${id}`, {
    initialValues: { method: 'PHOTO_ID' as IdentityMethod, note: '', verifiedOn: today() },
    validate: schemaResolver(identitySchema, { sync: true }),
  });

  async function save(values: typeof form.values): Promise<Failure | void> {
    const outcome = await verify.run({ input: { id, ...values } });
    if (!outcome.ok) return outcome;
    draft.discard();
    onClose();
  }

  return (
    <Dialog title={`How do you know that this is ${name}?`} onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <p>Record it once. It goes on the certificate of everything of theirs that is sealed from now on.</p>
        <NativeSelect label="Verified by" data={METHODS} data-autofocus {...form.getInputProps('method')} />
        <TextInput
          label="Note"
          description="Such as the kind of ID. Leave out its number."
          maxLength={200}
          {...form.getInputProps('note')}
        />
        <TextInput type="date" label="Verified on" max={today()} {...form.getInputProps('verifiedOn')} />
        <DialogButtons confirm="Record" busy={verify.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

export function PaperDialog({ signer: { id, name }, clientId, onClose }: SignerDialogProps): ReactNode {
  const record = useAction(SignatureOnPaperDocument);
  const [form, draft] = useDraftForm(`paper ${id}`, {
    initialValues: { fileId: '', signedOn: today() },
    validate: {
      fileId: (fileId) => !fileId && 'Choose or upload the signed paper.',
      signedOn: (day) => !day && 'Enter the day.',
    },
  });

  async function save(values: typeof form.values): Promise<Failure | void> {
    const outcome = await record.run({ input: { id, ...values } });
    if (!outcome.ok) return outcome;
    draft.discard();
    onClose();
  }

  return (
    <Dialog title={`${name} signed on paper`} onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <p>
          The scan or photo is bound into the sealed copy, which the client gets and nobody can withdraw. Check that it
          is the right one.
        </p>
        <FileChoice
          label="The signed paper"
          orPhoto
          clientId={clientId}
          value={form.values.fileId}
          error={form.errors.fileId}
          onChange={(fileId) => form.setFieldValue('fileId', fileId)}
        />
        {form.values.fileId && (
          <a href={`/files/${form.values.fileId}`} download>
            Download it to check
          </a>
        )}
        <TextInput type="date" label="Day written on it" max={today()} {...form.getInputProps('signedOn')} />
        <DialogButtons confirm="Record the Signature" busy={record.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}

export function HandOverDialog({ signer: { id, name }, onClose }: SignerDialogProps): ReactNode {
  const handOver = useAction(SignerHandOverDocument);

  async function begin(): Promise<void> {
    const outcome = await handOver.run({ input: { id } });
    if (outcome.ok) return setHandOver({ token: outcome.payload.token ?? '' });
    toast.error('Could not start signing', outcome.message);
    onClose();
  }

  return (
    <ConfirmDialog
      title={`Hand this device to ${name}?`}
      confirm="Sign Out and Hand Over"
      destructive={false}
      busy={handOver.busy}
      onConfirm={begin}
      onClose={onClose}
    >
      You are signed out of this browser, and your unsent drafts are cleared. For 30 minutes it shows only this
      document. The certificate names you as having handed it over.
    </ConfirmDialog>
  );
}
