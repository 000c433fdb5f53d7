import { Button, TextInput } from '@mantine/core';
import { schemaResolver, useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import * as z from 'zod';
import { email } from '#common/validation/fields';
import { PasswordResetRequestDocument } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { authPaths } from '../../../lib/portal-paths';
import { EMAIL_FIELD } from '../../../ui/portal/fields';
import { Form } from '../../../ui/portal/form';
import { Notice } from '../../../ui/portal/notice';
import { AuthLayout } from './auth-layout';

const footer = (
  <>
    <Link to={authPaths.reset}>I have a reset code</Link>
    <Link to={authPaths.signIn}>Back to sign in</Link>
  </>
);

export function ForgotPage(): ReactNode {
  const request = useAction(PasswordResetRequestDocument);
  const [askedFor, setAskedFor] = useState('');
  const form = useForm({ initialValues: { email: '' }, validate: schemaResolver(z.object({ email }), { sync: true }) });

  async function submit(input: { email: string }): Promise<Failure | void> {
    const outcome = await request.run({ input });
    setAskedFor(outcome.ok ? input.email : '');
    if (!outcome.ok) return outcome;
  }

  return (
    <AuthLayout
      title="Forgot your password?"
      lead="We will email you a link and a code to choose a new one."
      footer={footer}
    >
      {askedFor && (
        <Notice tone="success" title="Check your email">
          If {askedFor} has an account, look there for a link and a code. They work for one hour.
        </Notice>
      )}
      <Form form={form} onSubmit={submit}>
        <TextInput {...EMAIL_FIELD} label="Email" autoComplete="username" {...form.getInputProps('email')} />
        <Button type="submit" loading={request.busy}>
          Email me a link
        </Button>
      </Form>
    </AuthLayout>
  );
}
