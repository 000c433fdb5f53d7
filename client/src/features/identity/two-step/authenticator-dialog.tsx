import { Button, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { AuthenticatorAddDocument, AuthenticatorBeginDocument } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { ConfirmPassword } from '../../../ui/portal/confirm-password';
import { Dialog } from '../../../ui/portal/dialog';
import { Form } from '../../../ui/portal/form';
import classes from './two-step.module.css';
import { QrCode } from './qr-code';

export interface AddMethodProps {
  onAdded: (recoveryCodes: string[] | null) => void;
  onClose: () => void;
}

export function AuthenticatorDialog({ onAdded, onClose }: AddMethodProps): ReactNode {
  const begin = useAction(AuthenticatorBeginDocument);
  const add = useAction(AuthenticatorAddDocument);
  const [setup, setSetup] = useState<{ key: string | null; uri: string | null }>();
  const form = useForm({ initialValues: { code: '' }, validate: { code: isNotEmpty('Enter the six digits.') } });

  async function submit(input: { code: string }): Promise<Failure | void> {
    const outcome = await add.run({ input });
    return outcome.ok ? onAdded(outcome.payload.recoveryCodes) : outcome;
  }

  return (
    <Dialog title="Set up an authenticator app" onClose={onClose}>
      {setup?.uri ? (
        <Form form={form} onSubmit={submit}>
          <p>In your authenticator app, add an account. Scan this square, or type the key under it.</p>
          <div className={classes.setup}>
            <QrCode text={setup.uri} label="QR code for your authenticator app" />
            <code>{setup.key?.replace(/.{4}(?!$)/g, '$& ')}</code>
            <a href={setup.uri}>Open an authenticator app on this device</a>
          </div>
          <TextInput
            label="Code from the app"
            inputMode="numeric"
            autoComplete="one-time-code"
            {...form.getInputProps('code')}
          />
          <Button type="submit" loading={form.submitting}>
            Turn on
          </Button>
        </Form>
      ) : (
        <ConfirmPassword button="Continue" send={(input) => begin.run({ input })} onDone={setSetup}>
          You will need an app such as Google Authenticator or Microsoft Authenticator. Finishing signs out your other
          devices.
        </ConfirmPassword>
      )}
    </Dialog>
  );
}
