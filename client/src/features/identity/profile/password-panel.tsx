import { Button, Group, PasswordInput } from '@mantine/core';
import { schemaResolver, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import * as z from 'zod';
import { newPassword } from '#common/validation/account';
import { HasTwoStepDocument, PasswordChangeDocument, type PasswordChangeInput } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useViewer } from '../../../lib/session/use-session';
import { CHANGED_PASSWORD_FIELD } from '../../../ui/portal/fields';
import { Form } from '../../../ui/portal/form';
import { Panel } from '../../../ui/portal/panel';
import { useTwoStepPrompt } from '../../../ui/portal/two-step-prompt';
import { toast } from '../../../ui/portal/toast';

const currentPassword = z.string().min(1, 'Enter your current password.');

export function PasswordPanel(): ReactNode {
  const { email } = useViewer();
  const change = useAction(PasswordChangeDocument);
  const hasTwoStep = useLiveQuery(HasTwoStepDocument, {}).data?.secondFactors.enabled;
  const rules = z.object({ currentPassword, newPassword: newPassword(hasTwoStep) });
  const form = useForm<PasswordChangeInput>({
    initialValues: { currentPassword: '', newPassword: '' },
    validate: schemaResolver(rules, { sync: true }),
  });

  async function save(input: PasswordChangeInput): Promise<Failure | void> {
    const outcome = await change.run({ input });
    if (!outcome.ok) return outcome;
    form.reset();
    toast.success('Password changed', 'You are signed out on every other device.');
  }

  const { submit, step } = useTwoStepPrompt(save);
  if (step) return <Panel title="Password">{step}</Panel>;
  return (
    <Panel title="Password">
      <Form form={form} onSubmit={submit}>
        {/* Tells a password manager whose password this is. */}
        <input hidden readOnly autoComplete="username" value={email} />
        <PasswordInput
          label="Current password"
          autoComplete="current-password"
          {...form.getInputProps('currentPassword')}
        />
        <PasswordInput {...CHANGED_PASSWORD_FIELD} label="New password" {...form.getInputProps('newPassword')} />
        <Group>
          <Button type="submit" variant="outline" loading={change.busy}>
            Change password
          </Button>
        </Group>
      </Form>
    </Panel>
  );
}
