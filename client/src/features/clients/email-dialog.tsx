import { Checkbox, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { emailChangeSchema } from '#common/validation/account';
import { ClientEmailChangeDocument, type WholeClientFragment } from '../../gql/graphql';
import { type Failure, useAction } from '../../lib/apollo/use-action';
import { Dialog } from '../../ui/portal/dialog';
import { DialogButtons } from '../../ui/portal/dialog-buttons';
import { EMAIL_FIELD } from '../../ui/portal/fields';
import { Form } from '../../ui/portal/form';
import { toast } from '../../ui/portal/toast';

export function EmailDialog({ client, onClose }: { client: WholeClientFragment; onClose: () => void }): ReactNode {
  const { id, account, household, logins } = client;
  const login = logins.find((each) => each.account.email === account.email);
  const isShared = household.some((other) => other.logins.some((each) => each.account.id === login?.account.id));
  const movesLogin = login && (login.account.id === id || !isShared);
  const change = useAction(ClientEmailChangeDocument);
  const form = useForm({
    initialValues: { email: '', oldAddressWasWrong: false },
    validate: {
      email: (email) =>
        email.trim() || movesLogin ? emailChangeSchema.safeParse({ email }).error?.issues[0]?.message : null,
    },
  });

  async function save(values: typeof form.values): Promise<Failure | void> {
    const outcome = await change.run({ input: { id, ...values, was: { email: account.email } } });
    if (!outcome.ok) return outcome;
    toast.success('Email changed');
    onClose();
  }

  return (
    <Dialog title="Change email" onClose={onClose}>
      {movesLogin ? (
        <p>
          Whoever reads the new address can get into this client’s account, so confirm the request by phone first. Links
          and codes sent to {account.email} stop working, and that address is told if it was in use. Mail that is still
          waiting goes to the new one.
          {login.status !== 'ACTIVE' && ' A new invitation goes to the new address.'}
        </p>
      ) : (
        <p>
          Invoices go to this address. Leave it blank for a client on paper.{' '}
          {!login
            ? 'It gives nobody access to the portal.'
            : login.status === 'ACTIVE'
              ? `${account.email} keeps its access.`
              : `The invitation to ${account.email} stops covering this client, and a new address is invited.`}
        </p>
      )}
      <Form form={form} onSubmit={save}>
        <TextInput
          {...EMAIL_FIELD}
          label="New email"
          autoComplete="off"
          data-autofocus
          {...form.getInputProps('email')}
        />
        {login?.status === 'ACTIVE' && (
          <Checkbox
            size="md"
            label="The old address was not this client’s"
            description={
              movesLogin
                ? 'Signs out whoever uses it, erases their password, and invites the client anew.'
                : 'Ends its access to this client.'
            }
            {...form.getInputProps('oldAddressWasWrong', { type: 'checkbox' })}
          />
        )}
        <DialogButtons confirm="Change email" busy={change.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
