import { Checkbox, NativeSelect, Stack } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { displayName, listed } from '#common/text';
import { HouseholdSplitDocument, type MemberFragment, type PersonFragment } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { Form } from '../../../ui/portal/form';
import { toast } from '../../../ui/portal/toast';
import type { ClientDialogProps } from './access-panel';

const namesOf = (side: MemberFragment[]): string => listed(side.map(({ account }) => displayName(account)));

const loginsOf = (side: MemberFragment[]): Map<string, PersonFragment> =>
  new Map(side.flatMap(({ logins }) => logins.map(({ account }) => [account.id, account])));

export function SplitDialog({ client, onClose }: ClientDialogProps): ReactNode {
  const split = useAction(HouseholdSplitDocument);
  const form = useForm({ initialValues: { clientIds: [client.id], sides: {} as Record<string, string> } });
  const members = [client, ...client.household];
  const leaving = members.filter(({ id }) => form.values.clientIds.includes(id));
  const staying = members.filter((member) => !leaving.includes(member));
  const shared = [...loginsOf(leaving).values()].filter(({ id }) => loginsOf(staying).has(id));
  const sides = [
    { value: '', label: 'Choose' },
    { value: 'leaves', label: namesOf(leaving) },
    { value: 'stays', label: namesOf(staying) },
  ];

  async function save({ clientIds, sides: chosen }: typeof form.values): Promise<Failure | void> {
    // A wrong guess here would leave one side reading the other's affairs.
    const undecided = shared.filter(({ id }) => !chosen[id]);
    if (undecided.length > 0)
      return form.setErrors(Object.fromEntries(undecided.map(({ id }) => [`sides.${id}`, 'Choose a side.'])));
    const loginIds = shared.flatMap(({ id }) => (chosen[id] === 'leaves' ? id : []));
    const outcome = await split.run({ input: { clientIds, loginIds } });
    if (!outcome.ok) return outcome;
    toast.success('Household split', 'Check the email and access of each client who shared them.');
    onClose();
  }

  return (
    <Dialog title="Split the household" onClose={onClose}>
      <p>Afterwards no login and no email address serves both sides, so neither sees anything more of the other’s.</p>
      <Form form={form} onSubmit={save}>
        <Checkbox.Group size="md" label="Who leaves" {...form.getInputProps('clientIds')}>
          <Stack gap={12} py={8}>
            {members.map(({ id, account }) => (
              <Checkbox key={id} value={id} label={displayName(account)} />
            ))}
          </Stack>
        </Checkbox.Group>
        {shared.map(({ id, email }) => (
          <NativeSelect
            key={id}
            label={`${email} keeps access to`}
            data={sides}
            {...form.getInputProps(`sides.${id}`)}
            value={form.values.sides[id] ?? ''}
          />
        ))}
        <DialogButtons confirm="Split" busy={split.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
