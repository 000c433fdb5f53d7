import { Button, Group, Radio, Stack, TextInput } from '@mantine/core';
import { schemaResolver } from '@mantine/form';
import type { ReactNode } from 'react';
import { type Role, roleLabels } from '#common/permissions';
import { inviteSchema } from '#common/validation/account';
import { StaffInviteDocument, type StaffInviteInput } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { EMAIL_FIELD } from '../../../ui/portal/fields';
import { Form } from '../../../ui/portal/form';
import { FieldRow, Panel } from '../../../ui/portal/panel';
import { toast } from '../../../ui/portal/toast';
import { usePasswordGate } from '../../../ui/portal/use-password-gate';
import { useInvitationToast } from '../use-invitation-toast';

export const ROLE_MEANINGS: Record<Role, string> = {
  OWNER: 'Everything, including settings, staff, and the firm’s totals and exports.',
  STAFF: 'Every client, but no settings, staff, or totals and exports for the whole firm.',
  LIMITED: 'Only the clients assigned to them.',
};

export function InviteStaff(): ReactNode {
  const invite = useAction(StaffInviteDocument);
  const [guard, passwordDialog] = usePasswordGate();
  const announce = useInvitationToast();
  const [form, draft] = useDraftForm<StaffInviteInput>('staff invitation', {
    initialValues: { email: '', firstName: '', lastName: '', role: 'STAFF' },
    validate: schemaResolver(inviteSchema, { sync: true }),
  });

  async function send(input: StaffInviteInput): Promise<Failure | void> {
    const outcome = await guard(() => invite.run({ input }));
    if (!outcome.ok) return outcome;
    if (outcome.payload.isNewUser) announce(outcome.payload.client);
    else toast.success('Already invited', `${input.email} has an invitation that still works.`);
    draft.discard();
  }

  return (
    <Panel title="Invite Staff">
      <Form form={form} onSubmit={send}>
        <FieldRow>
          <TextInput {...EMAIL_FIELD} withAsterisk label="Email" autoComplete="off" {...form.getInputProps('email')} />
          <TextInput label="First name" autoComplete="off" {...form.getInputProps('firstName')} />
          <TextInput label="Last name" autoComplete="off" {...form.getInputProps('lastName')} />
        </FieldRow>
        <Radio.Group size="md" label="Role" {...form.getInputProps('role')}>
          <Stack gap={10} py={8}>
            {Object.entries(ROLE_MEANINGS).map(([role, meaning]) => (
              <Radio key={role} value={role} label={roleLabels[role as Role]} description={meaning} />
            ))}
          </Stack>
        </Radio.Group>
        <Group>
          <Button type="submit" loading={invite.busy}>
            Send Invitation
          </Button>
        </Group>
      </Form>
      {passwordDialog}
    </Panel>
  );
}
