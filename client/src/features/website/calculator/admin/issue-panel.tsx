import { Button, Group, TextInput } from '@mantine/core';
import { schemaResolver } from '@mantine/form';
import type { ReactNode } from 'react';
import { recipientSchema } from '#common/validation/calculator';
import type { Failure } from '../../../../lib/apollo/use-action';
import { useDraftForm } from '../../../../lib/drafts/use-draft';
import { EMAIL_FIELD } from '../../../../ui/portal/fields';
import { Form } from '../../../../ui/portal/form';
import { Panel } from '../../../../ui/portal/panel';
import { useIssueCode } from './use-issue-code';

export function IssuePanel(): ReactNode {
  const { issue, busy } = useIssueCode();
  const [form, draft] = useDraftForm('calculator code', {
    initialValues: { email: '' },
    validate: schemaResolver(recipientSchema, { sync: true }),
  });

  async function send({ email }: { email: string }): Promise<Failure | void> {
    const failure = await issue(email);
    if (failure) return failure;
    draft.discard();
  }

  return (
    <Panel
      title="Send a Code"
      description="For someone who asked by phone or in person. It replaces any code they have."
    >
      <Form form={form} onSubmit={send}>
        <TextInput {...EMAIL_FIELD} label="Email" autoComplete="off" maw={420} {...form.getInputProps('email')} />
        <Group>
          <Button type="submit" loading={busy}>
            Send Code
          </Button>
        </Group>
      </Form>
    </Panel>
  );
}
