import { Button, Group, Text, Textarea } from '@mantine/core';
import { schemaResolver } from '@mantine/form';
import { type KeyboardEvent, type ReactNode } from 'react';
import { messageBodySchema } from '#common/validation/message';
import type { Failure } from '../../../lib/apollo/use-action';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { useViewer } from '../../../lib/session/use-session';
import { uuid } from '../../../lib/uuid';
import { Form } from '../../../ui/portal/form';
import { useSend } from '../../../ui/portal/use-send';
import { messageKind } from './kinds';

const UNTRIED = { draftId: '', body: '' };

function submitOnControlEnter({ key, ctrlKey, metaKey, currentTarget }: KeyboardEvent<HTMLTextAreaElement>): void {
  if (key === 'Enter' && (ctrlKey || metaKey)) currentTarget.form?.requestSubmit();
}

export function Composer({ clientId, onSent }: { clientId?: string; onSent: () => void }): ReactNode {
  const { isAdmin } = useViewer();
  const send = useSend(messageKind);
  const [form, draft] = useDraftForm(`message ${clientId ?? ''}`, {
    // The same words, tried again after a lost reply or a reload, keep their id and so arrive once.
    initialValues: { body: '', tried: UNTRIED },
    validate: schemaResolver(messageBodySchema, { sync: true }),
  });

  async function submit({ body, tried }: typeof form.values): Promise<Failure | void> {
    const written = tried.body === body ? tried : { draftId: uuid(), body };
    form.setFieldValue('tried', written);
    const failure = await send.run({ ...written, clientId });
    if (failure) return failure;
    if (form.getValues().body === body) draft.discard();
    else form.setFieldValue('tried', UNTRIED);
    onSent();
  }

  return (
    <Form form={form} onSubmit={submit}>
      <Textarea
        label="Your message"
        autosize
        minRows={3}
        maxRows={12}
        onKeyDown={submitOnControlEnter}
        {...form.getInputProps('body')}
      />
      <Group gap={12} wrap="nowrap" align="start">
        <Text size="sm" c="dimmed" flex={1}>
          {isAdmin
            ? 'The client’s email says only that a message is waiting.'
            : 'To send a document, use Requests or Upload Files.'}
        </Text>
        <Button type="submit" loading={form.submitting}>
          Send
        </Button>
      </Group>
    </Form>
  );
}
