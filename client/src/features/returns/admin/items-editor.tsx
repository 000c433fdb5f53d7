import { ActionIcon, Button, Group, Input, TextInput } from '@mantine/core';
import type { FormErrors } from '@mantine/form';
import { ArrowDown, ArrowUp, Plus, SlidersHorizontal, X } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Line } from '#common/checklist-lines';
import { requestLimits } from '#common/limits';
import { type ItemRules, PLAIN } from '#common/returns/questions';
import type { ChecklistItemInput } from '../../../gql/graphql';
import { uuid } from '../../../lib/uuid';
import { Detail } from '../../../ui/portal/detail';
import classes from '../requests.module.css';
import { describeRules, RulesEditor } from './rules-editor';

export interface DraftItem {
  key: string;
  /** Set for an item that a request already has. */
  id?: string;
  label: string;
  hint: string;
  rules?: ItemRules | null;
}

export const blankItem = (section?: string | null): DraftItem => ({
  key: uuid(),
  label: '',
  hint: '',
  rules: section ? { ...PLAIN, section } : null,
});

/** Without the `__typename` that a reply has, and that an input may not. */
function bare(rules: (ItemRules & { __typename?: string }) | null | undefined): ItemRules | null {
  if (!rules) return null;
  const { __typename: _type, ...rest } = rules;
  return rest;
}

export const toDrafts = (items: Line[]): DraftItem[] =>
  items.map(({ id, label, hint, rules }, index) => ({
    key: id ?? `${index} ${label}`,
    id: id ?? undefined,
    label,
    hint: hint ?? '',
    rules: bare(rules),
  }));

export const toInputs = (items: DraftItem[]): ChecklistItemInput[] =>
  items.map(({ id, label, hint, rules }) => ({ id, label, hint, rules }));

interface ItemsEditorProps {
  items: DraftItem[];
  /** The form's errors, among which those at `items` belong here. */
  errors: FormErrors;
  onChange: (items: DraftItem[]) => void;
}

export function ItemsEditor({ items, errors, onChange }: ItemsEditorProps): ReactNode {
  const [opened, setOpened] = useState<string>();
  const without = (item: DraftItem): DraftItem[] => items.filter((other) => other !== item);
  const field = (item: DraftItem, index: number, name: 'label' | 'hint'): TextInput.Props => ({
    value: item[name],
    error: errors[`items.${index}.${name}`],
    onChange: ({ currentTarget }) => onChange(items.with(index, { ...item, [name]: currentTarget.value })),
    // Enter would otherwise send a half-written checklist.
    onKeyDown: (event) => event.key === 'Enter' && event.preventDefault(),
  });
  const lastSection = items.at(-1)?.rules?.section ?? null;
  const adding = { variant: 'subtle', leftSection: <Plus size={18} />, disabled: items.length >= requestLimits.items };
  function addQuestion(): void {
    const question: DraftItem = {
      ...blankItem(),
      rules: { ...PLAIN, key: uuid(), answerType: 'YES_NO', section: lastSection },
    };
    onChange([...items, question]);
    setOpened(question.key);
  }
  return (
    <div role="group" aria-label="Checklist">
      <Input.Label labelElement="div" size="md">
        Checklist
      </Input.Label>
      <ol className={`${classes.items} ${classes.editor}`}>
        {items.map((item, index) => (
          <li key={item.key} data-revealed={item.rules?.showIfKey ? '' : undefined}>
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
              <Group gap={0} wrap="nowrap">
                <ActionIcon
                  aria-label={`Options for item ${index + 1}`}
                  aria-expanded={opened === item.key}
                  title="Make it a question, and other options"
                  onClick={() => setOpened(opened === item.key ? undefined : item.key)}
                >
                  <SlidersHorizontal size={18} />
                </ActionIcon>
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
              <div className={classes.editorRules}>
                {opened === item.key ? (
                  <RulesEditor
                    item={item}
                    earlier={items.slice(0, index)}
                    onChange={(rules) => onChange(items.with(index, { ...item, rules }))}
                  />
                ) : (
                  <Detail>{describeRules(item, items)}</Detail>
                )}
              </div>
            </div>
          </li>
        ))}
      </ol>
      {errors.items && (
        <Input.Error size="md" role="alert">
          {errors.items}
        </Input.Error>
      )}
      <Group gap={0} mt={8}>
        <Button {...adding} onClick={() => onChange([...items, blankItem(lastSection)])}>
          Add an item
        </Button>
        <Button {...adding} onClick={addQuestion}>
          Add a question
        </Button>
      </Group>
    </div>
  );
}
