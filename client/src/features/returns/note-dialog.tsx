import { Button, Group, Textarea } from '@mantine/core';
import { schemaResolver } from '@mantine/form';
import type { ReactNode } from 'react';
import { itemNoteSchema, sendBackSchema } from '#common/validation/request';
import type { Failure } from '../../lib/apollo/use-action';
import { useDraftForm } from '../../lib/drafts/use-draft';
import { Dialog } from '../../ui/portal/dialog';
import { Form } from '../../ui/portal/form';

interface NoteDialogProps {
  itemId: string;
  title: string;
  label: string;
  required?: boolean;
  confirm: string;
  onConfirm: (note: string) => Promise<Failure | void>;
  onClose: () => void;
}

export function NoteDialog({
  itemId,
  title,
  label,
  required,
  confirm,
  onConfirm,
  onClose,
}: NoteDialogProps): ReactNode {
  const [form, draft] = useDraftForm(`note ${itemId}`, {
    initialValues: { note: '' },
    validate: schemaResolver(required ? sendBackSchema : itemNoteSchema, { sync: true }),
  });
  function leave(): void {
    draft.discard();
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <Form form={form} onSubmit={async ({ note }) => (await onConfirm(note)) ?? leave()}>
        <Textarea label={label} rows={3} data-autofocus {...form.getInputProps('note')} />
        <Group justify="end" gap={8}>
          <Button variant="outline" onClick={leave}>
            Cancel
          </Button>
          <Button type="submit" loading={form.submitting}>
            {confirm}
          </Button>
        </Group>
      </Form>
    </Dialog>
  );
}
