import { Textarea, TextInput } from '@mantine/core';
import { schemaResolver } from '@mantine/form';
import type { ReactNode } from 'react';
import { returnTitle } from '#common/returns/kinds';
import { isFiled } from '#common/returns/stages';
import { returnDetailsSchema, returnLabels } from '#common/validation/returns';
import { type ReturnDetailsInput, ReturnUpdateDocument, type WholeReturnFragment } from '../../../gql/graphql';
import { type Failure, useAction } from '../../../lib/apollo/use-action';
import { useDraftForm } from '../../../lib/drafts/use-draft';
import { useEdit } from '../../../lib/use-edit';
import { Dialog } from '../../../ui/portal/dialog';
import { DialogButtons } from '../../../ui/portal/dialog-buttons';
import { DraftNotice } from '../../../ui/portal/draft-notice';
import { Form } from '../../../ui/portal/form';
import { FieldRow } from '../../../ui/portal/panel';
import { today } from '../request-status';

export function EditReturnDialog({
  taxReturn,
  onClose,
}: {
  taxReturn: WholeReturnFragment;
  onClose: () => void;
}): ReactNode {
  const { id, kind, stage, periodEnd, filedOn, confirmation, note } = taxReturn;
  const update = useAction(ReturnUpdateDocument);
  const stored = { periodEnd, filedOn: filedOn ?? '', confirmation: confirmation ?? '', note: note ?? '' };
  const [form, draft] = useDraftForm(`return ${id}`, {
    initialValues: stored,
    validate: schemaResolver(returnDetailsSchema, { sync: true }),
  });
  const was = useEdit(form, stored, returnLabels);

  async function save(values: typeof stored): Promise<Failure | void> {
    // Sending the period's end would settle a doubt about it that nobody has looked at.
    const isMoved = values.periodEnd !== was().periodEnd;
    const toInput = (texts: typeof stored): ReturnDetailsInput => ({
      ...texts,
      filedOn: texts.filedOn || null,
      periodEnd: isMoved ? texts.periodEnd : undefined,
    });
    const outcome = await update.run({ input: { id, ...toInput(values), was: toInput(was()) } });
    if (!outcome.ok) return outcome;
    draft.discard();
    onClose();
  }

  return (
    <Dialog title={`Edit ${returnTitle(taxReturn)}`} onClose={onClose}>
      <Form form={form} onSubmit={save}>
        <DraftNotice draft={draft} />
        <Textarea
          label="Note"
          description="Only staff see it."
          rows={4}
          data-autofocus
          {...form.getInputProps('note')}
        />
        {isFiled(stage) && (
          <FieldRow>
            <TextInput label="Filing date" type="date" max={today()} {...form.getInputProps('filedOn')} />
            <TextInput label="Confirmation number" autoComplete="off" {...form.getInputProps('confirmation')} />
          </FieldRow>
        )}
        {kind !== 'T1' && kind !== 'SLIPS' && (
          <TextInput
            label="Period end"
            description="The deadlines follow it."
            type="date"
            {...form.getInputProps('periodEnd')}
          />
        )}
        <DialogButtons confirm="Save" busy={update.busy} onClose={onClose} />
      </Form>
    </Dialog>
  );
}
