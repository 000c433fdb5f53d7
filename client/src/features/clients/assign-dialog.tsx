import { NativeSelect } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { displayName } from '#common/text';
import { ClientAssignDocument, type ClientSummaryFragment } from '../../gql/graphql';
import { type Failure, useAction } from '../../lib/apollo/use-action';
import { Dialog } from '../../ui/portal/dialog';
import { DialogButtons } from '../../ui/portal/dialog-buttons';
import { Form } from '../../ui/portal/form';
import { useLabels } from './use-labels';

export function AssignDialog({ client, onClose }: { client: ClientSummaryFragment; onClose: () => void }): ReactNode {
  const assign = useAction(ClientAssignDocument);
  const form = useForm({ initialValues: { staffId: client.assignee?.id ?? '' } });
  async function save({ staffId }: typeof form.values): Promise<Failure | void> {
    const outcome = await assign.run({ input: { clientId: client.id, staffId: staffId || null } });
    return outcome.ok ? onClose() : outcome;
  }
  return (
    <Dialog title={`Assign ${displayName(client.account)}`} onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <NativeSelect
          label="Assignee"
          description="Notices about this client go to them. With nobody, they go to all who see every client."
          data={[{ value: '', label: 'Nobody' }, ...useLabels().colleagues]}
          data-autofocus
          {...form.getInputProps('staffId')}
        />
        <DialogButtons confirm="Assign" busy={assign.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
