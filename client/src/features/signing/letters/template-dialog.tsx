import { Button, Checkbox, Group, Textarea, TextInput } from '@mantine/core';
import { schemaResolver } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { letterFields } from '#common/signing';
import { listed } from '#common/text';
import { letterAsText, letterLabels, letterTemplateSchema } from '#common/validation/signing';
import {
  LetterTemplateDeleteDocument,
  LetterTemplateSaveDocument,
  type LetterTemplatesQuery,
} from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { useEdit } from '../../../lib/use-edit';
import { uuid } from '../../../lib/uuid';
import { Dialog } from '../../../ui/portal/dialog';
import { DraftNotice } from '../../../ui/portal/draft-notice';
import { Form } from '../../../ui/portal/form';
import { toast } from '../../../ui/portal/toast';

export type Template = LetterTemplatesQuery['letterTemplates'][number];

const HOW = `${listed(letterFields.map((name) => `{${name}}`))} are filled in. A line that starts with # is a heading. The place to sign is added at the end.`;

interface TemplateDialogProps {
  /** Left out for a new one. */
  template?: Template;
  /** Given the template's id, if it was saved. */
  onClose: (id?: string) => void;
}

export function TemplateDialog({ template, onClose }: TemplateDialogProps): ReactNode {
  const [save, remove] = [useAction(LetterTemplateSaveDocument), useAction(LetterTemplateDeleteDocument)];
  const [id] = useState(() => template?.id ?? uuid());
  const [isSure, setSure] = useState(false);
  const stored = { name: template?.name ?? '', body: template?.body ?? '', renews: template?.renews ?? true };
  const [form, draft] = useDraftForm(`letter template ${template?.id ?? 'new'}`, {
    initialValues: stored,
    validate: schemaResolver(letterTemplateSchema, { sync: true }),
  });
  const seen = useEdit(form, stored, letterLabels, letterAsText);
  const verb = template?.isStarter ? 'Restore the First Text' : 'Delete';

  async function submit(values: typeof stored): Promise<Failure | void> {
    const outcome = await save.run({ input: { id, ...values, was: template ? seen() : null } });
    if (!outcome.ok) return outcome;
    draft.discard();
    onClose(id);
  }

  async function discard(): Promise<void> {
    if (!isSure) return setSure(true);
    const outcome = await remove.run({ input: { id } });
    if (!outcome.ok) return toast.error('Could not change the template', outcome.message);
    draft.discard();
    onClose();
  }

  return (
    <Dialog large title={template?.name ?? 'New letter'} onClose={() => onClose()}>
      <Form form={form} onSubmit={submit}>
        <DraftNotice draft={draft} />
        <TextInput
          label="Name"
          description="Clients see it, after the year."
          autoComplete="off"
          data-autofocus
          {...form.getInputProps('name')}
        />
        <Textarea label="Letter" description={HOW} rows={16} {...form.getInputProps('body')} />
        <Checkbox
          label="When next year is started, send it at the same fee to those who signed it"
          {...form.getInputProps('renews', { type: 'checkbox' })}
        />
        <Group justify="end" gap={8}>
          {template?.isEdited && (
            <Button
              variant={isSure ? 'filled' : 'subtle'}
              color="error"
              mr="auto"
              loading={remove.busy}
              onClick={discard}
            >
              {isSure ? `Yes, ${verb}` : verb}
            </Button>
          )}
          <Button type="submit" loading={save.busy}>
            Save Letter
          </Button>
        </Group>
      </Form>
    </Dialog>
  );
}
