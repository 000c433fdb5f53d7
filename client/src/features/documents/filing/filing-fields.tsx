import { Checkbox, MultiSelect, NativeSelect, TextInput } from '@mantine/core';
import type { UseFormReturnType } from '@mantine/form';
import type { ReactNode } from 'react';
import type { Filing } from '#common/validation/upload';
import { isQuestion } from '#common/returns/questions';
import { type FileSummaryFragment, ItemChoicesDocument, type ItemChoicesQuery } from '../../../gql/graphql';
import { useLiveQuery } from '../../../lib/apollo/use-live-query';
import { ClientPicker } from '../../../ui/portal/client-picker';
import { FieldRow } from '../../../ui/portal/panel';
import { CATEGORY_CHOICES, taxYearChoices } from '../choices';

type Checklists = ItemChoicesQuery['requests']['nodes'];

/** A client's latest checklists. */
export function useChecklists(clientId: string): Checklists {
  return useLiveQuery(ItemChoicesDocument, { clientId }, { skip: !clientId }).data?.requests.nodes ?? [];
}

function itemChoices(
  checklists: Checklists,
  chosen: string[],
): { group: string; items: { value: string; label: string }[] }[] {
  const known = checklists.flatMap(({ items }) => items.map(({ id }) => id));
  const earlier = chosen.filter((id) => !known.includes(id)).map((value) => ({ value, label: 'An earlier item' }));
  const groups = checklists.map(({ title, state, items }) => ({
    group: title,
    items: items
      .filter((item) => (state !== 'CLOSED' && !isQuestion(item)) || chosen.includes(item.id))
      .map(({ id, label }) => ({ value: id, label })),
  }));
  return [...groups, { group: 'Earlier', items: earlier }].filter(({ items }) => items.length > 0);
}

function consequenceOf(file: FileSummaryFragment, { clientId, staffOnly, requestItemIds }: Filing): string | undefined {
  const isShownAnew = !staffOnly && (file.staffOnly || clientId !== file.clientId);
  if (!isShownAnew) return undefined;
  return file.fromFirm && requestItemIds.length === 0
    ? 'The client will see it, and be told by mail.'
    : 'The client will see it.';
}

export function FilingFields({
  file,
  form,
}: {
  file: FileSummaryFragment;
  form: UseFormReturnType<Filing>;
}): ReactNode {
  const { clientId, taxYear, requestItemIds } = form.values;
  const items = itemChoices(useChecklists(clientId), requestItemIds);
  return (
    <>
      <TextInput label="Name" autoComplete="off" {...form.getInputProps('name')} />
      <FieldRow>
        <NativeSelect
          label="Category"
          style={{ flex: '3 1 180px' }}
          data={CATEGORY_CHOICES}
          {...form.getInputProps('category')}
        />
        <NativeSelect
          label="Tax year"
          style={{ flexBasis: 100 }}
          data={taxYearChoices('Not set', taxYear)}
          value={taxYear ?? ''}
          error={form.errors.taxYear}
          onChange={({ currentTarget }) => form.setFieldValue('taxYear', Number(currentTarget.value) || null)}
        />
      </FieldRow>
      <ClientPicker
        label="Client"
        value={clientId}
        error={form.errors.clientId}
        onChange={(client) =>
          form.setValues({
            clientId: client?.id ?? '',
            requestItemIds: client?.id === file.clientId ? file.requestItemIds : [],
          })
        }
      />
      {items.length > 0 && (
        <MultiSelect
          label="Checklist items that it answers"
          searchable
          hidePickedOptions
          nothingFoundMessage="No such item"
          data={items}
          {...form.getInputProps('requestItemIds')}
        />
      )}
      <Checkbox
        size="md"
        label="Staff only"
        description={consequenceOf(file, form.values)}
        {...form.getInputProps('staffOnly', { type: 'checkbox' })}
      />
    </>
  );
}
