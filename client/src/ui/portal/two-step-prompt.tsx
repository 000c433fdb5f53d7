import { Button, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { SecondFactorInput } from '../../gql/graphql';
import type { Failure } from '../../lib/apollo/use-action';
import { Form } from './form';
import { PasskeyButton } from './passkey-button';

interface TwoStepPromptProps {
  send: (secondFactor: SecondFactorInput) => Promise<Failure | void>;
  onBack: () => void;
}

function TwoStepPrompt({ send, onBack }: TwoStepPromptProps): ReactNode {
  const form = useForm({ initialValues: { code: '' }, validate: { code: isNotEmpty('Enter a code.') } });
  const field = useRef<HTMLInputElement>(null);
  // The button that had the focus has just gone.
  useEffect(() => field.current?.focus(), []);
  return (
    <Form form={form} onSubmit={send}>
      <p>One more step, to show that it is you.</p>
      <TextInput
        ref={field}
        label="Verification code"
        description="The six digits in your authenticator app, or one of your recovery codes."
        autoComplete="one-time-code"
        autoCapitalize="characters"
        spellCheck={false}
        {...form.getInputProps('code')}
      />
      <Button type="submit" loading={form.submitting}>
        Verify
      </Button>
      <PasskeyButton send={(passkey) => send({ passkey })} />
      <Button variant="subtle" onClick={onBack}>
        Back
      </Button>
    </Form>
  );
}

interface Steps<Values> {
  submit: (values: Values) => Promise<Failure | void>;
  /** Shown in place of the form while the server waits for a code or passkey. */
  step: ReactNode | undefined;
}

/** For a form that the server may answer with SECOND_FACTOR_REQUIRED. It is then sent again, with a code or passkey. */
export function useTwoStepPrompt<Values extends object>(
  send: (values: Values & { secondFactor?: SecondFactorInput }) => Promise<Failure | void>,
): Steps<Values> {
  const [held, setHeld] = useState<Values>();

  async function submit(values: Values): Promise<Failure | void> {
    const failure = await send(values);
    if (!failure || failure.problems[0]?.code !== 'SECOND_FACTOR_REQUIRED') return failure;
    setHeld(values);
  }

  async function finish(values: Values, secondFactor: SecondFactorInput): Promise<Failure | void> {
    const failure = await send({ ...values, secondFactor });
    if (failure) return failure;
    setHeld(undefined);
  }

  return {
    submit,
    step: held && <TwoStepPrompt send={(proof) => finish(held, proof)} onBack={() => setHeld(undefined)} />,
  };
}
