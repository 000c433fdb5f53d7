import { Button, Group, TextInput } from '@mantine/core';
import { schemaResolver } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { displayName } from '#common/text';
import { formatDate } from '#common/time';
import { inviteSchema } from '#common/validation/account';
import {
  type ClientSummaryFragment,
  type PersonFragment,
  StaffDocument,
  StaffInviteDocument,
  type StaffInviteInput,
  StaffRemoveDocument,
} from '../../gql/graphql';
import { type Failure, useAction } from '../../lib/apollo/use-action';
import { useLiveQuery } from '../../lib/apollo/use-live-query';
import { useDraftForm } from '../../lib/drafts/use-draft';
import { useViewer } from '../../lib/session/use-session';
import { ConfirmDialog } from '../../ui/portal/confirm-dialog';
import { type Column, DataTable, Detail } from '../../ui/portal/data-table';
import { EMAIL_FIELD } from '../../ui/portal/fields';
import { Form } from '../../ui/portal/form';
import { Loaded } from '../../ui/portal/loaded';
import { FieldRow, Panel, Panels } from '../../ui/portal/panel';
import { toast } from '../../ui/portal/toast';
import { StatusOf } from './client-status';
import { InvitationActions } from './invitation-actions';
import { useInvitationToast } from './use-invitation-toast';

function InviteStaff(): ReactNode {
  const invite = useAction(StaffInviteDocument);
  const announce = useInvitationToast();
  const [form, draft] = useDraftForm<StaffInviteInput>('staff invitation', {
    initialValues: { email: '', firstName: '', lastName: '' },
    validate: schemaResolver(inviteSchema, { sync: true }),
  });

  async function send(input: StaffInviteInput): Promise<Failure | void> {
    const outcome = await invite.run({ input });
    if (!outcome.ok) return outcome;
    if (outcome.payload.isNewUser) announce(outcome.payload.client);
    else toast.success('Already invited', `${input.email} has an invitation that still works.`);
    draft.discard();
  }

  return (
    <Panel title="Invite Staff" description="Every member of staff is an administrator, and sees every client’s files.">
      <Form form={form} onSubmit={send}>
        <FieldRow>
          <TextInput {...EMAIL_FIELD} withAsterisk label="Email" autoComplete="off" {...form.getInputProps('email')} />
          <TextInput label="First name" autoComplete="off" {...form.getInputProps('firstName')} />
          <TextInput label="Last name" autoComplete="off" {...form.getInputProps('lastName')} />
        </FieldRow>
        <Group>
          <Button type="submit" loading={invite.busy}>
            Invite as Administrator
          </Button>
        </Group>
      </Form>
    </Panel>
  );
}

function RemoveDialog({ member, onClose }: { member: ClientSummaryFragment; onClose: () => void }): ReactNode {
  const remove = useAction(StaffRemoveDocument);
  const who = useViewer().id === member.id ? 'You are' : 'They are';
  async function confirm(): Promise<void> {
    const outcome = await remove.run({ input: { id: member.id } });
    if (outcome.ok) toast.success('Removed from staff');
    else toast.error('Could not remove', outcome.message);
    onClose();
  }
  const title = `Remove ${displayName(member.account)}?`;
  return (
    <ConfirmDialog title={title} confirm="Remove" busy={remove.busy} onConfirm={confirm} onClose={onClose}>
      {who} signed out everywhere, and can come back only by a new invitation. Clients’ histories stay as they are.
    </ConfirmDialog>
  );
}

/** `details` is what another feature shows about a colleague, under the table. */
export function StaffPanel({ details }: { details: (person: PersonFragment) => ReactNode }): ReactNode {
  const viewer = useViewer();
  const [opened, setOpened] = useState<PersonFragment>();
  const query = useLiveQuery(StaffDocument, {});
  const [removing, setRemoving] = useState<ClientSummaryFragment>();
  const columns: Column<ClientSummaryFragment>[] = [
    {
      heading: 'Name',
      cell: ({ account }) => (
        <>
          {displayName(account)}
          <Detail>{displayName(account) !== account.email && account.email}</Detail>
        </>
      ),
    },
    { heading: 'Status', cell: (member) => <StatusOf client={member} /> },
    { heading: 'Last activity', kind: 'date', cell: ({ lastActiveAt: at }) => (at ? formatDate(at) : 'None') },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (member) => (
        <>
          <InvitationActions client={member} />
          {member.status === 'ACTIVE' && member.id !== viewer.id && (
            <Button variant="subtle" size="sm" onClick={() => setOpened(member.account)}>
              Sign-in details
            </Button>
          )}
          {member.status !== 'DEACTIVATED' && (
            <Button variant="subtle" size="sm" color="error" onClick={() => setRemoving(member)}>
              Remove
            </Button>
          )}
        </>
      ),
    },
  ];
  return (
    <Panels>
      <Panel title="Staff">
        <Loaded query={query} what="staff">
          {({ staff }) => <DataTable label="Staff" columns={columns} rows={staff} />}
        </Loaded>
      </Panel>
      {opened && details(opened)}
      <InviteStaff />
      {removing && <RemoveDialog member={removing} onClose={() => setRemoving(undefined)} />}
    </Panels>
  );
}
