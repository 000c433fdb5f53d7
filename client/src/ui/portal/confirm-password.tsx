import { Button, PasswordInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import type { ConfirmInput } from '../../gql/graphql';
import type { Outcome } from '../../lib/apollo/use-action';
import { useViewer } from '../../lib/session/use-session';
import { Form } from './form';
import { useTwoStepPrompt } from './two-step-prompt';

interface ConfirmPasswordProps<Payload> {
  button: string;
  destructive?: boolean;
  send: (input: ConfirmInput) => Promise<Outcome<Payload>>;
  onDone: (payload: Payload) => void;
  /** What going ahead will do. */
  children: ReactNode;
}

/** A dialog's body that asks for the person's password again, and for two-step sign-in if the server wants it. */
export function ConfirmPassword<Payload>(props: ConfirmPasswordProps<Payload>): ReactNode {
  const { button, destructive, send, onDone, children } = props;
  const { email } = useViewer();
  const form = useForm({
    initialValues: { password: '' },
    validate: { password: (text) => (text ? null : 'Enter your password.') },
  });
  const { submit, step } = useTwoStepPrompt<{ password: string }>(async (input) => {
    const outcome = await send(input);
    return outcome.ok ? onDone(outcome.payload) : outcome;
  });
  if (step) return step;
  return (
    <Form form={form} onSubmit={submit}>
      <p>{children}</p>
      <input hidden readOnly autoComplete="username" value={email} />
      <PasswordInput
        data-autofocus
        label="Your password"
        autoComplete="current-password"
        {...form.getInputProps('password')}
      />
      <Button type="submit" color={destructive ? 'error' : undefined} loading={form.submitting}>
        {button}
      </Button>
    </Form>
  );
}
