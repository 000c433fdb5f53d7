import { ActionIcon, Button, Group, Input, TextInput } from '@mantine/core';
import type { FormErrors } from '@mantine/form';
import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { requestLimits } from '#common/limits';
import type { ChecklistItemInput } from '../../../gql/graphql';
import { uuid } from '../../../lib/uuid';
import classes from '../requests.module.css';

export interface DraftItem {
  key: string;
  /** Set for an item that a request already has. */
  id?: string;
  label: string;
  hint: string;
}

export const blankItem = (): DraftItem => ({ key: uuid(), label: '', hint: '' });

export const toDrafts = (items: { id?: string; label: string; hint?: string | null }[]): DraftItem[] =>
  items.map(({ id, label, hint }, index) => ({ key: id ?? `${index} ${label}`, id, label, hint: hint ?? '' }));

export const toInputs = (items: DraftItem[]): ChecklistItemInput[] =>
  items.map(({ id, label, hint }) => ({ id, label, hint }));

interface ItemsEditorProps {
  items: DraftItem[];
  /** The form's errors, among which those at `items` belong here. */
  errors: FormErrors;
  onChange: (items: DraftItem[]) => void;
}

export function ItemsEditor({ items, errors, onChange }: ItemsEditorProps): ReactNode {
  const without = (item: DraftItem): DraftItem[] => items.filter((other) => other !== item);
  const field = (item: DraftItem, index: number, name: 'label' | 'hint'): TextInput.Props => ({
    value: item[name],
    error: errors[`items.${index}.${name}`],
    onChange: ({ currentTarget }) => onChange(items.with(index, { ...item, [name]: currentTarget.value })),
    // Enter would otherwise send a half-written checklist.
    onKeyDown: (event) => event.key === 'Enter' && event.preventDefault(),
  });
  return (
    <div role="group" aria-label="Checklist">
      <Input.Label labelElement="div" size="md">
        Checklist
      </Input.Label>
      <ol className={`${classes.items} ${classes.editor}`}>
        {items.map((item, index) => (
          <li key={item.key}>
            <div className={classes.editorRow}>
              <TextInput
                aria-label={`Item ${index + 1}`}
                placeholder="What you need"
                data-path={`items.${index}.label`}
                {...field(item, index, 'label')}
              />
              <TextInput
                aria-label={`Hint for item ${index + 1}`}
                placeholder="Hint (optional)"
                {...field(item, index, 'hint')}
              />
              <Group gap={0}>
                <ActionIcon
                  aria-label={`Move item ${index + 1} up`}
                  onClick={() => onChange(without(item).toSpliced(Math.max(0, index - 1), 0, item))}
                >
                  <ArrowUp size={18} />
                </ActionIcon>
                <ActionIcon
                  aria-label={`Move item ${index + 1} down`}
                  onClick={() => onChange(without(item).toSpliced(index + 1, 0, item))}
                >
                  <ArrowDown size={18} />
                </ActionIcon>
                <ActionIcon aria-label={`Remove item ${index + 1}`} onClick={() => onChange(without(item))}>
                  <X size={18} />
                </ActionIcon>
              </Group>
            </div>
          </li>
        ))}
      </ol>
      {errors.items && (
        <Input.Error size="md" role="alert">
          {errors.items}
        </Input.Error>
      )}
      <Button
        mt={8}
        variant="subtle"
        leftSection={<Plus size={18} />}
        disabled={items.length >= requestLimits.items}
        onClick={() => onChange([...items, blankItem()])}
      >
        Add an item
      </Button>
    </div>
  );
}
