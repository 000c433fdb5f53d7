import { Button, NativeSelect } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { type Role, roleLabels } from '#common/permissions';
import { displayName } from '#common/text';
import { formatDate } from '#common/time';
import {
  type ClientSummaryFragment,
  type PersonFragment,
  StaffDocument,
  StaffRemoveDocument,
  StaffRoleSetDocument,
} from '../../../gql/graphql';
import { useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { reloadViewer } from '../../../lib/session/session';
import { useViewer } from '../../../lib/session/use-session';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { type Column, DataTable } from '../../../ui/portal/data-table';
import { Detail, TextButton } from '../../../ui/portal/detail';
import { Loaded } from '../../../ui/portal/loaded';
import { Panel, Panels } from '../../../ui/portal/panel';
import { toast } from '../../../ui/portal/toast';
import { usePasswordGate } from '../../../ui/portal/use-password-gate';
import { StatusOf } from '../client-status';
import { InvitationActions } from '../invitation-actions';
import { InviteStaff, ROLE_MEANINGS } from './invite-staff';

interface MemberDialogProps {
  member: ClientSummaryFragment;
  onClose: () => void;
}

const ROLES = Object.entries(roleLabels).map(([value, label]) => ({ value, label }));

function RoleDialog({ member: { id, account }, onClose }: MemberDialogProps): ReactNode {
  const [set, viewer] = [useAction(StaffRoleSetDocument), useViewer()];
  const [guard, passwordDialog] = usePasswordGate();
  const [role, setRole] = useState(account.role ?? 'STAFF');
  async function confirm(): Promise<void> {
    const outcome = await guard(() => set.run({ input: { id, role } }));
    if (outcome.ok) toast.success('Role changed');
    else toast.error('Could not change the role', outcome.message);
    if (id === viewer.id) await reloadViewer();
    onClose();
  }
  return (
    passwordDialog || (
      <ConfirmDialog
        title={`Role of ${displayName(account)}`}
        confirm="Save"
        destructive={false}
        busy={set.busy}
        onConfirm={confirm}
        onClose={onClose}
      >
        <NativeSelect
          label="Role"
          data={ROLES}
          description={ROLE_MEANINGS[role]}
          value={role}
          onChange={({ currentTarget }) => setRole(currentTarget.value as Role)}
        />
      </ConfirmDialog>
    )
  );
}

function RemoveDialog({ member, onClose }: MemberDialogProps): ReactNode {
  const remove = useAction(StaffRemoveDocument);
  const [guard, passwordDialog] = usePasswordGate();
  const who = useViewer().id === member.id ? 'You are' : 'They are';
  async function confirm(): Promise<void> {
    const outcome = await guard(() => remove.run({ input: { id: member.id } }));
    if (outcome.ok) toast.success('Removed from staff');
    else toast.error('Could not remove', outcome.message);
    onClose();
  }
  const title = `Remove ${displayName(member.account)}?`;
  return (
    passwordDialog || (
      <ConfirmDialog title={title} confirm="Remove" busy={remove.busy} onConfirm={confirm} onClose={onClose}>
        {who} signed out everywhere, and can come back only by a new invitation. Their clients are left with no
        assignee, and histories stay as they are.
      </ConfirmDialog>
    )
  );
}

/** `details` is what another feature shows about a colleague, under the table. */
export function StaffPanel({ details }: { details: (person: PersonFragment) => ReactNode }): ReactNode {
  const viewer = useViewer();
  const [opened, setOpened] = useState<PersonFragment>();
  const query = useLiveQuery(StaffDocument, {});
  const [removing, setRemoving] = useState<ClientSummaryFragment>();
  const [changing, setChanging] = useState<ClientSummaryFragment>();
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
    {
      heading: 'Role',
      cell: (member) =>
        member.status !== 'DEACTIVATED' && (
          <TextButton onClick={() => setChanging(member)}>{roleLabels[member.account.role ?? 'STAFF']}</TextButton>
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
      {changing && <RoleDialog member={changing} onClose={() => setChanging(undefined)} />}
      {removing && <RemoveDialog member={removing} onClose={() => setRemoving(undefined)} />}
    </Panels>
  );
}
