import { Button } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { type FirmFields, firmLabels, listsAsText, type Section, SECTIONS } from '#common/firm/fields';
import { firmSchema } from '#common/validation/firm';
import { FirmUpdateDocument } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { useEdit } from '../../../lib/use-edit';
import { DraftNotice } from '../../../ui/portal/draft-notice';
import { Form } from '../../../ui/portal/form';
import { toast } from '../../../ui/portal/toast';
import { usePasswordGate } from '../../../ui/portal/use-password-gate';
import { errorsOf } from '../errors-of';
import { SaveBar } from '../save-bar';
import { useOwnSave } from '../use-own-save';

/** It holds only its own section's fields. */
export interface FieldsProps {
  form: UseFormReturnType<FirmFields>;
}

interface Props {
  section: Section;
  stored: FirmFields;
  Fields: (props: FieldsProps) => ReactNode;
}

export function SettingsForm({ section, stored, Fields }: Props): ReactNode {
  const own = Object.fromEntries(SECTIONS[section].map((field) => [field, stored[field]])) as FirmFields;
  const [form, draft] = useDraftForm<FirmFields>(`settings ${section}`, {
    initialValues: own,
    validate: (values) => errorsOf(firmSchema, changedIn(values)),
  });
  const saving = useOwnSave(form, own);
  const was = useEdit(form, own, firmLabels, listsAsText);
  const update = useAction(FirmUpdateDocument);
  const [guard, passwordDialog] = usePasswordGate();

  /** A value that a first start loaded is left alone, even if this form would not take it. */
  function changedIn(values: FirmFields): Partial<FirmFields> {
    const changed = SECTIONS[section].filter((key) => JSON.stringify(values[key]) !== JSON.stringify(was()[key]));
    return Object.fromEntries(changed.map((key) => [key, values[key]]));
  }

  async function save(values: FirmFields): Promise<Failure | void> {
    const changed = changedIn(values);
    if (Object.keys(changed).length === 0) return toast.waiting('Nothing to save', 'These settings are as they were.');
    const tidy = firmSchema.parse(changed);
    saving(tidy);
    const outcome = await guard(() => update.run({ input: { ...tidy, was: was() } }));
    if (!outcome.ok) return outcome;
    const kept = 'eTransferEmail' in changed || 'cardLink' in changed;
    const advice = kept ? ' Unpaid invoices still give the earlier way to pay, so keep that open for now.' : '';
    toast.success('Settings saved', `The website, mail and new invoices now use them.${advice}`);
  }

  const isChanged = Object.keys(changedIn(form.values)).length > 0;
  return (
    <>
      <Form form={form} onSubmit={save}>
        <DraftNotice draft={draft} />
        <Fields form={form} />
        <SaveBar isChanged={isChanged}>
          <Button type="submit" loading={update.busy}>
            Save Changes
          </Button>
          {isChanged && (
            <Button variant="subtle" onClick={draft.discard}>
              Undo Changes
            </Button>
          )}
        </SaveBar>
      </Form>
      {passwordDialog}
    </>
  );
}
