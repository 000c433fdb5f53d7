import { Button, PasswordInput, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { firm } from '#common/firm/current';
import {
  PasskeySignInDocument,
  SessionCreateDocument,
  type SessionCreateInput,
  type NewSessionFragment,
} from '../../../gql/graphql';
import { attempt, type Failure } from '../../../lib/apollo/use-action';
import { authPaths } from '../../../lib/portal-paths';
import { post } from '../../../lib/post';
import { beginSession } from '../../../lib/session/session';
import { EMAIL_FIELD } from '../../../ui/portal/fields';
import { Form } from '../../../ui/portal/form';
import { Notice } from '../../../ui/portal/notice';
import { PasskeyButton } from '../../../ui/portal/passkey-button';
import { useTwoStepPrompt } from '../../../ui/portal/two-step-prompt';
import { AuthLayout } from './auth-layout';

const footer = (): ReactNode => (
  <>
    <strong>Access by invitation only</strong>
    <p>
      New here? Contact your account manager for an invitation link, or call{' '}
      <a href={`tel:${firm.phone.dial}`}>{firm.phone.display}</a>.
    </p>
    <Link to={authPaths.accept}>I have an invitation code</Link>
  </>
);

async function signIn(ask: () => Promise<NewSessionFragment>): Promise<Failure | void> {
  const outcome = await attempt(() => beginSession(ask));
  if (outcome.ok) return;
  if (outcome.problems.length > 0) return outcome;
  return { ...outcome, message: `An unexpected error occurred during sign in. ${outcome.message}` };
}

const byPassword = (input: SessionCreateInput): Promise<Failure | void> =>
  signIn(async () => (await post(SessionCreateDocument, { input })).sessionCreate);

const byPasskey = (passkey: string): Promise<Failure | void> =>
  signIn(async () => (await post(PasskeySignInDocument, { input: { passkey } })).passkeySignIn);

const lostDevice = (): ReactNode => (
  <p>
    Lost your phone and your recovery codes? Call <a href={`tel:${firm.phone.dial}`}>{firm.phone.display}</a>.
  </p>
);

export function SignInPage({ ended, notice }: { ended: boolean; notice: ReactNode }): ReactNode {
  const form = useForm({
    initialValues: { email: '', password: '' },
    validate: { email: isNotEmpty('Email is required.'), password: (text) => (text ? null : 'Password is required.') },
  });
  const { submit, step } = useTwoStepPrompt(byPassword);
  return (
    <AuthLayout
      title="Client Portal"
      lead="Secure access to your documents and communications"
      footer={step ? lostDevice() : footer()}
    >
      {ended && <Notice tone="waiting">Your session has ended. Please sign in again.</Notice>}
      {notice}
      {step ?? (
        <Form form={form} onSubmit={submit}>
          <TextInput {...EMAIL_FIELD} label="Email" autoComplete="username" {...form.getInputProps('email')} />
          <PasswordInput
            required
            withAsterisk={false}
            label="Password"
            autoComplete="current-password"
            description={<Link to={authPaths.forgot}>Forgot your password?</Link>}
            {...form.getInputProps('password')}
          />
          <Button type="submit" disabled={form.submitting}>
            {form.submitting ? 'Signing In...' : 'Sign In'}
          </Button>
          <PasskeyButton send={byPasskey} />
        </Form>
      )}
    </AuthLayout>
  );
}
