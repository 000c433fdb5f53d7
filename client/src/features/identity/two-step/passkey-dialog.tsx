import { Button, TextInput } from '@mantine/core';
import { schemaResolver, useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { passkeyNameSchema } from '#common/validation/account';
import { PasskeyAddDocument, PasskeyBeginDocument } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { createPasskey } from '../../../lib/passkeys';
import { ConfirmPassword } from '../../../ui/portal/confirm-password';
import { Dialog } from '../../../ui/portal/dialog';
import { Form } from '../../../ui/portal/form';
import type { AddMethodProps } from './authenticator-dialog';
import { deviceName } from '../sessions/device-name';

/** The device is asked at a click of its own, since Safari may refuse one that follows a wait for the server. */
export function PasskeyDialog({ onAdded, onClose }: AddMethodProps): ReactNode {
  const begin = useAction(PasskeyBeginDocument);
  const add = useAction(PasskeyAddDocument);
  const [options, setOptions] = useState<string | null>(null);
  const form = useForm({
    initialValues: { name: deviceName(navigator.userAgent) },
    validate: schemaResolver(passkeyNameSchema, { sync: true }),
  });

  async function submit(name: string, offered: string): Promise<Failure | void> {
    const made = await createPasskey(offered);
    if (!made.ok) return made;
    const outcome = await add.run({ input: { name, passkey: made.payload } });
    return outcome.ok ? onAdded(outcome.payload.recoveryCodes) : outcome;
  }

  return (
    <Dialog title="Add a passkey" onClose={onClose}>
      {options ? (
        <Form form={form} onSubmit={({ name }) => submit(name, options)}>
          <TextInput
            label="Name"
            description="So that you can tell your passkeys apart."
            {...form.getInputProps('name')}
          />
          <Button type="submit" loading={form.submitting}>
            Create passkey
          </Button>
        </Form>
      ) : (
        <ConfirmPassword
          button="Continue"
          send={(input) => begin.run({ input })}
          onDone={(offer) => setOptions(offer.options)}
        >
          From now on your password alone will not sign you in. Finishing signs out your other devices.
        </ConfirmPassword>
      )}
    </Dialog>
  );
}
