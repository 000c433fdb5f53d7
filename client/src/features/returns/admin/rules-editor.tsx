import { Checkbox, Group, NativeSelect, Stack, Textarea, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import type { Line } from '#common/checklist-lines';
import { type AnswerType, answerTypes, type ItemRules, optionsOf, PLAIN } from '#common/returns/questions';
import { cleanLine } from '#common/text';
import { uuid } from '../../../lib/uuid';
import { FieldRow } from '../../../ui/portal/panel';

const TYPES = Object.entries(answerTypes).map(([value, label]) => ({ value, label }));

/** One line under an item. Blank for a plain upload. */
export function describeRules({ rules }: Line, all: Line[]): string {
  const { answerType, required, lasting, section, showIfKey, showIfAnswer } = rules ?? PLAIN;
  const question = showIfKey && all.find((other) => other.rules?.key === showIfKey);
  const facts = [
    section,
    answerType !== 'FILE' && answerTypes[answerType],
    required && 'Required',
    lasting && 'Carries over',
    showIfKey &&
      (question ? `If item ${all.indexOf(question) + 1} is ${showIfAnswer}` : 'Depends on a removed question'),
  ];
  return facts.filter(Boolean).join(' · ');
}

interface RulesEditorProps {
  item: Line;
  /** The items before it, on whose answers it can depend. */
  earlier: Line[];
  onChange: (rules: ItemRules) => void;
}

export function RulesEditor({ item, earlier, onChange }: RulesEditorProps): ReactNode {
  const rules = item.rules ?? PLAIN;
  const set = (changes: Partial<ItemRules>): void => onChange({ ...rules, ...changes });
  const valueOf = (key: string | null, answer: string | null): string => JSON.stringify([key, answer]);
  const conditions = earlier.flatMap((other) =>
    [...new Set(optionsOf(other).map(cleanLine))].filter(Boolean).map((answer) => ({
      value: valueOf(other.rules?.key ?? null, answer),
      label: `If “${other.label}” is ${answer}`,
    })),
  );
  const choices = [{ value: valueOf(null, null), label: 'Always' }, ...conditions];
  const chosen = valueOf(rules.showIfKey, rules.showIfAnswer);
  if (!choices.some(({ value }) => value === chosen))
    choices.push({ value: chosen, label: 'On an answer that is no longer offered' });

  function setType(answerType: AnswerType): void {
    const asks = answerType !== 'FILE';
    set({ answerType, key: rules.key ?? (asks ? uuid() : null), lasting: rules.lasting && asks });
  }

  function setCondition(value: string): void {
    const [showIfKey, showIfAnswer] = JSON.parse(value);
    const question = earlier.find((other) => showIfKey && other.rules?.key === showIfKey);
    set({ showIfKey, showIfAnswer, section: question?.rules?.section ?? rules.section });
  }

  return (
    <Stack gap={10} pb={8}>
      <FieldRow>
        <NativeSelect
          label="Answered with"
          data={TYPES}
          value={rules.answerType}
          onChange={(event) => setType(event.currentTarget.value as AnswerType)}
        />
        <NativeSelect
          label="Ask it"
          style={{ flex: '2 1 220px' }}
          data={choices}
          value={chosen}
          onChange={(event) => setCondition(event.currentTarget.value)}
        />
        <TextInput
          label="Section"
          autoComplete="off"
          value={rules.section ?? ''}
          onChange={(event) => set({ section: event.currentTarget.value || null })}
          onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
        />
      </FieldRow>
      {rules.answerType === 'CHOICE' && (
        <Textarea
          label="Choices, one on each line"
          rows={4}
          value={rules.choices.join('\n')}
          onChange={(event) => set({ choices: event.currentTarget.value.split('\n') })}
        />
      )}
      <Group gap="8px 24px">
        <Checkbox
          label="Required"
          checked={rules.required}
          onChange={(event) => set({ required: event.currentTarget.checked })}
        />
        {rules.answerType !== 'FILE' && (
          <Checkbox
            label="Carry the answer over to next year"
            checked={rules.lasting}
            onChange={(event) => set({ lasting: event.currentTarget.checked })}
          />
        )}
      </Group>
    </Stack>
  );
}
