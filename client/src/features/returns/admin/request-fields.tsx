import { Textarea, TextInput } from '@mantine/core';
import { schemaResolver, type UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import { requestSchema } from '#common/validation/request';
import { type Draft, useDraftForm } from '../../../lib/drafts/use-draft';
import { FieldRow } from '../../../ui/portal/panel';
import { today } from '../request-status';
import { type DraftItem, ItemsEditor } from './items-editor';

export interface RequestValues {
  title: string;
  dueOn: string;
  note: string;
  items: DraftItem[];
}

export function useRequestForm<Values extends RequestValues>(
  draftName: string,
  initialValues: Values,
): [UseFormReturnType<Values>, Draft] {
  return useDraftForm<Values>(draftName, { initialValues, validate: schemaResolver(requestSchema, { sync: true }) });
}

export function RequestFields<Values extends RequestValues>({ form }: { form: UseFormReturnType<Values> }): ReactNode {
  return (
    <>
      <FieldRow>
        <TextInput
          label="Title"
          required
          autoComplete="off"
          style={{ flex: '3 1 240px' }}
          {...form.getInputProps('title')}
        />
        <TextInput label="Due date" required type="date" min={today()} {...form.getInputProps('dueOn')} />
      </FieldRow>
      <Textarea label="Note to the client" rows={2} {...form.getInputProps('note')} />
      <ItemsEditor
        items={form.values.items}
        errors={form.errors}
        onChange={(items) => {
          form.setValues((values) => ({ ...values, items }));
          form.clearFieldError('items');
        }}
      />
    </>
  );
}
