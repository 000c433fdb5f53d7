import { Checkbox, TextInput } from '@mantine/core';
import { schemaResolver, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { clientDetailsSchema, detailLabels, emailChangeSchema } from '#common/validation/account';
import { ClientEmailChangeDocument, type ClientSummaryFragment, ClientUpdateDocument } from '../../gql/graphql';
import { type Failure, useAction } from '../../lib/apollo/use-action';
import { detailsOf } from '../../lib/details';
import { useDraftForm } from '../../lib/drafts/use-draft';
import { useEdit } from '../../lib/use-edit';
import { Dialog } from '../../ui/portal/dialog';
import { DialogButtons } from '../../ui/portal/dialog-buttons';
import { DraftNotice } from '../../ui/portal/draft-notice';
import { EMAIL_FIELD } from '../../ui/portal/fields';
import { Form } from '../../ui/portal/form';
import { FieldRow } from '../../ui/portal/panel';
import { toast } from '../../ui/portal/toast';

interface ClientDialogProps {
  client: ClientSummaryFragment;
  onClose: () => void;
}

export function DetailsDialog({ client: { id, account }, onClose }: ClientDialogProps): ReactNode {
  const update = useAction(ClientUpdateDocument);
  const [form, draft] = useDraftForm(`client ${id}`, {
    initialValues: detailsOf(account),
    validate: schemaResolver(clientDetailsSchema, { sync: true }),
  });
  const was = useEdit(form, detailsOf(account), detailLabels);

  function leave(): void {
    draft.discard();
    onClose();
  }

  async function save(details: typeof form.values): Promise<Failure | void> {
    const outcome = await update.run({ input: { id, ...details, was: was() } });
    if (!outcome.ok) return outcome;
    toast.success('Details saved');
    leave();
  }

  return (
    <Dialog title="Edit details" onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <DraftNotice draft={draft} />
        <FieldRow>
          <TextInput label="First name" autoComplete="off" data-autofocus {...form.getInputProps('firstName')} />
          <TextInput label="Last name" autoComplete="off" {...form.getInputProps('lastName')} />
        </FieldRow>
        <TextInput label="Company" autoComplete="off" {...form.getInputProps('companyName')} />
        <TextInput label="Phone" type="tel" autoComplete="off" {...form.getInputProps('phone')} />
        <DialogButtons confirm="Save" busy={update.busy} onClose={leave} />
      </Form>
    </Dialog>
  );
}

export function EmailDialog({
  client: { id, account, invitationExpiresAt, joinedAt },
  onClose,
}: ClientDialogProps): ReactNode {
  const change = useAction(ClientEmailChangeDocument);
  const form = useForm({
    initialValues: { email: '', oldAddressWasWrong: false },
    validate: schemaResolver(emailChangeSchema, { sync: true }),
  });

  async function save(values: typeof form.values): Promise<Failure | void> {
    const outcome = await change.run({ input: { id, ...values, was: { email: account.email } } });
    if (!outcome.ok) return outcome;
    toast.success('Email changed');
    onClose();
  }

  return (
    <Dialog title="Change email" onClose={onClose}>
      <p>
        Whoever reads the new address can get into this client’s account, so confirm the request by phone first. Links
        and codes sent to {account.email} stop working, and that address is told if it was in use. Mail that is still
        waiting goes to the new one.
        {invitationExpiresAt && ' A new invitation goes to the new address.'}
      </p>
      <Form form={form} onSubmit={save}>
        <TextInput
          {...EMAIL_FIELD}
          label="New email"
          autoComplete="off"
          data-autofocus
          {...form.getInputProps('email')}
        />
        {joinedAt && (
          <Checkbox
            size="md"
            label="The old address was not this client’s"
            description="Signs out whoever uses it, erases their password, and invites the client anew."
            {...form.getInputProps('oldAddressWasWrong', { type: 'checkbox' })}
          />
        )}
        <DialogButtons confirm="Change email" busy={change.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
