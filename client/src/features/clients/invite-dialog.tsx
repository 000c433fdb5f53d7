import { TextInput } from '@mantine/core';
import { schemaResolver } from '@mantine/form';
import type { ReactNode } from 'react';
import { inviteSchema } from '#common/validation/account';
import { InvitationSendDocument, type InvitationSendInput } from '../../gql/graphql';
import { type Failure, useAction } from '../../lib/apollo/use-action';
import { useDraftForm } from '../../lib/drafts/use-draft';
import { Dialog } from '../../ui/portal/dialog';
import { DialogButtons } from '../../ui/portal/dialog-buttons';
import { DraftNotice } from '../../ui/portal/draft-notice';
import { EMAIL_FIELD } from '../../ui/portal/fields';
import { Form } from '../../ui/portal/form';
import { FieldRow } from '../../ui/portal/panel';
import { toast } from '../../ui/portal/toast';
import { useInvitationToast } from './use-invitation-toast';

export function InviteDialog({ onClose }: { onClose: () => void }): ReactNode {
  const invite = useAction(InvitationSendDocument);
  const announce = useInvitationToast();
  const [form, draft] = useDraftForm<InvitationSendInput>('invitation', {
    initialValues: { email: '', firstName: '', lastName: '', companyName: '' },
    validate: schemaResolver(inviteSchema, { sync: true }),
  });

  function leave(): void {
    draft.discard();
    onClose();
  }

  async function send(input: InvitationSendInput): Promise<Failure | void> {
    const outcome = await invite.run({ input });
    if (!outcome.ok) {
      if (outcome.problems.length > 0) toast.error('Invitation Failed', outcome.message);
      else toast.error('Error', `Failed to send invite: ${outcome.message}`);
      return outcome;
    }
    if (outcome.payload.client?.account.isAdmin) {
      const why = `${input.email} is in the ADMIN_EMAILS setting, so it cannot be a client's. Find it under Staff.`;
      toast.success('Invited as an administrator', why);
    } else if (outcome.payload.isNewUser) announce(outcome.payload.client);
    else
      toast.success('Already invited', `${input.email} has an invitation that still works. Use Resend for a new one.`);
    leave();
  }

  return (
    <Dialog title="Invite New Client" onClose={onClose}>
      <p>They get a link and a code that work for 14 days. Only the email is needed.</p>
      <Form form={form} onSubmit={send}>
        <DraftNotice draft={draft} />
        <TextInput
          {...EMAIL_FIELD}
          withAsterisk
          label="Email"
          autoComplete="off"
          data-autofocus
          {...form.getInputProps('email')}
        />
        <FieldRow>
          <TextInput label="First name" autoComplete="off" {...form.getInputProps('firstName')} />
          <TextInput label="Last name" autoComplete="off" {...form.getInputProps('lastName')} />
        </FieldRow>
        <TextInput label="Company" autoComplete="off" {...form.getInputProps('companyName')} />
        <DialogButtons confirm="Send Invitation" busy={invite.busy} onClose={leave} />
      </Form>
    </Dialog>
  );
}
