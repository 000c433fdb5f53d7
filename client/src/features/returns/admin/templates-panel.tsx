import { Button, Checkbox, Group, NativeSelect, TextInput } from '@mantine/core';
import { schemaResolver } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { type ClientKind, clientKindLabels } from '#common/clients';
import { isQuestion } from '#common/returns/questions';
import { plural } from '#common/text';
import { templateAsText, templateLabels, templateSchema } from '#common/validation/request';
import {
  RequestTemplateDeleteDocument,
  RequestTemplateSaveDocument,
  RequestTemplatesDocument,
  type TemplateDetailsInput,
  type TemplateFragment,
} from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { useEdit } from '../../../lib/use-edit';
import { uuid } from '../../../lib/uuid';
import { ConfirmDialog } from '../../../ui/portal/confirm-dialog';
import { Detail, TextButton } from '../../../ui/portal/detail';
import { Dialog } from '../../../ui/portal/dialog';
import { DraftNotice } from '../../../ui/portal/draft-notice';
import { Form } from '../../../ui/portal/form';
import { Loaded } from '../../../ui/portal/loaded';
import { FieldRow, Panel } from '../../../ui/portal/panel';
import { Row, Rows } from '../../../ui/portal/rows';
import { KIND_CHOICES } from '../../../ui/portal/recipients';
import { toast } from '../../../ui/portal/toast';
import { ItemsEditor, toDrafts, toInputs } from './items-editor';

interface Edited extends Omit<TemplateFragment, 'isStarter' | 'isEdited'> {
  /** For one that is not stored yet, whose id is new each time that the dialog opens. */
  draftName?: string;
}

const BLANK = { name: '', forKind: null, forTag: null, yearly: false, items: [{ label: '', hint: null, rules: null }] };

function describe({ items, forKind, forTag, yearly }: TemplateFragment): string {
  const questions = items.filter(isQuestion).length;
  const facts = [
    plural(items.length - questions, 'document'),
    questions > 0 && plural(questions, 'question'),
    forKind && `For a ${clientKindLabels[forKind as ClientKind].toLowerCase()}`,
    forTag && `Tagged ${forTag}`,
    yearly && 'Sent each year',
  ];
  return facts.filter(Boolean).join(' · ');
}

interface TemplateDialogProps {
  template: Edited;
  isNew: boolean;
  onClose: () => void;
}

function TemplateDialog({ template, isNew, onClose }: TemplateDialogProps): ReactNode {
  const save = useAction(RequestTemplateSaveDocument);
  const initialValues = {
    name: template.name,
    forKind: template.forKind ?? '',
    forTag: template.forTag ?? '',
    yearly: template.yearly,
    items: toDrafts(template.items),
  };
  const [form, draft] = useDraftForm(`template ${template.draftName ?? template.id}`, {
    initialValues,
    validate: schemaResolver(templateSchema, { sync: true }),
  });
  const seen = useEdit(form, initialValues, templateLabels, templateAsText);
  const toInput = (values: typeof initialValues): TemplateDetailsInput => ({
    ...values,
    items: toInputs(values.items),
  });

  async function submit(values: typeof initialValues): Promise<Failure | void> {
    const outcome = await save.run({
      input: { id: template.id, ...toInput(values), was: isNew ? null : toInput(seen()) },
    });
    if (!outcome.ok) return outcome;
    draft.discard();
    onClose();
  }

  return (
    <Dialog large title={template.name || 'New template'} onClose={onClose}>
      <Form form={form} onSubmit={submit}>
        <DraftNotice draft={draft} />
        <TextInput label="Name" required autoComplete="off" data-autofocus {...form.getInputProps('name')} />
        <FieldRow>
          <NativeSelect label="For" data={KIND_CHOICES} {...form.getInputProps('forKind')} />
          <TextInput label="With the tag" placeholder="Any" autoComplete="off" {...form.getInputProps('forTag')} />
        </FieldRow>
        <Checkbox
          label="Put it in these clients’ checklists when a year is started"
          {...form.getInputProps('yearly', { type: 'checkbox' })}
        />
        <ItemsEditor
          items={form.values.items}
          errors={form.errors}
          onChange={(items) => form.setFieldValue('items', items)}
        />
        <Group justify="end">
          <Button type="submit" loading={save.busy}>
            Save Template
          </Button>
        </Group>
      </Form>
    </Dialog>
  );
}

function DeleteButton({ template: { id, name, isStarter } }: { template: TemplateFragment }): ReactNode {
  const remove = useAction(RequestTemplateDeleteDocument);
  const [confirming, setConfirming] = useState(false);
  const verb = isStarter ? 'Restore' : 'Delete';

  async function confirm(): Promise<void> {
    const outcome = await remove.run({ input: { id } });
    if (!outcome.ok) toast.error('Could not change the template', outcome.message);
    setConfirming(false);
  }

  return (
    <>
      <Button variant="subtle" size="sm" aria-label={`${verb} ${name}`} onClick={() => setConfirming(true)}>
        {verb}
      </Button>
      {confirming && (
        <ConfirmDialog
          title={`${verb} “${name}”?`}
          confirm={verb}
          busy={remove.busy}
          onConfirm={confirm}
          onClose={() => setConfirming(false)}
        >
          {isStarter && 'Your changes give way to the original checklist. '}Requests that have been sent stay as they
          are.
        </ConfirmDialog>
      )}
    </>
  );
}

export function TemplatesPanel(): ReactNode {
  const query = useLiveQuery(RequestTemplatesDocument, {});
  const [editing, setEditing] = useState<Edited>();
  const stored = query.data?.requestTemplates.find(({ id }) => id === editing?.id);
  const add = (
    <Button size="sm" onClick={() => setEditing({ id: uuid(), draftName: 'new', ...BLANK })}>
      New Template
    </Button>
  );
  const actionsFor = (template: TemplateFragment): ReactNode => (
    <>
      {(template.isEdited || !template.isStarter) && <DeleteButton template={template} />}
      <Button
        variant="subtle"
        size="sm"
        aria-label={`Copy ${template.name}`}
        onClick={() =>
          setEditing({
            ...template,
            id: uuid(),
            draftName: `copy of ${template.id}`,
            name: `${template.name} (copy)`,
            yearly: false,
          })
        }
      >
        Copy
      </Button>
    </>
  );
  return (
    <Panel title="Request Templates" description="A new request starts as a copy of one of these." actions={add}>
      <Loaded query={query} what="templates">
        {({ requestTemplates }) => (
          <Rows label="Templates">
            {requestTemplates.map((template) => (
              <Row key={template.id} actions={actionsFor(template)}>
                <TextButton onClick={() => setEditing(template)}>{template.name}</TextButton>
                <Detail>{describe(template)}</Detail>
              </Row>
            ))}
          </Rows>
        )}
      </Loaded>
      {editing && (
        <TemplateDialog template={{ ...editing, ...stored }} isNew={!stored} onClose={() => setEditing(undefined)} />
      )}
    </Panel>
  );
}
