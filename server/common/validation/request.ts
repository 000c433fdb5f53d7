import * as z from 'zod';
import type { Line } from '../checklist-lines';
import { type ClientKind, clientKindLabels } from '../clients';
import { requestLimits } from '../limits';
import { type AnswerType, answerTypes, type ItemRules, optionsOf, PLAIN } from '../returns/questions';
import { SIN_REMOVED, withoutSins } from '../sin';
import { foldForSearch } from '../text';
import { optionalLine, optionalText, requiredLine } from './fields';

const rules = z.object({
  key: optionalLine('Key', 200),
  answerType: z.enum(Object.keys(answerTypes) as [AnswerType]).default('FILE'),
  choices: z
    .array(optionalLine('A choice', 100))
    .transform((all) => [...new Set(all.filter((choice) => choice !== null))])
    .default([]),
  required: z.boolean().default(false),
  lasting: z.boolean().default(false),
  section: optionalLine('Section', 60),
  showIfKey: optionalLine('Key', 200),
  showIfAnswer: optionalLine('Answer', 100),
});

/** A question always has a key. What does not go with its type is dropped. */
function tidied(label: string, given: ItemRules): ItemRules {
  const asks = given.answerType !== 'FILE';
  return {
    ...given,
    key: given.key ?? (asks ? foldForSearch(label).slice(0, 200) : null),
    choices: given.answerType === 'CHOICE' ? given.choices : [],
    lasting: given.lasting && asks,
    showIfAnswer: given.showIfKey && given.showIfAnswer,
  };
}

function problemWith(line: Line, earlier: Line[]): string | null {
  const { key, answerType, choices, showIfKey, showIfAnswer } = line.rules ?? PLAIN;
  if (answerType === 'CHOICE' && (choices.length < 2 || choices.length > requestLimits.choices))
    return `Give from 2 to ${requestLimits.choices} choices.`;
  if (key && earlier.some((other) => other.rules?.key === key)) return 'This is on the checklist twice.';
  const question = earlier.find((other) => other.rules?.key === showIfKey);
  const isMet = !showIfKey || (question && optionsOf(question).includes(showIfAnswer ?? ''));
  return isMet ? null : 'It depends on an answer that no earlier question offers. Change “Ask it”, or the order.';
}

const item = z
  .object({
    id: z.string().nullish(),
    label: requiredLine('Item', 200),
    hint: optionalLine('Hint', 300),
    rules: rules.nullish(),
  })
  .transform((line): Line & { hint: string | null } => ({
    ...line,
    rules: line.rules && tidied(line.label, line.rules),
  }));

const items = z
  .array(item)
  .min(1, 'Add at least one item.')
  .max(requestLimits.items, `A checklist can have at most ${requestLimits.items} items.`)
  .superRefine((lines, context) => {
    for (const [at, line] of lines.slice(0, requestLimits.items).entries()) {
      const message = problemWith(line, lines.slice(0, at));
      if (message) context.addIssue({ code: 'custom', path: [at, 'label'], message });
    }
  });

export const templateSchema = z.object({
  name: requiredLine('Name', 120),
  forKind: z.preprocess((kind) => kind || null, z.enum(Object.keys(clientKindLabels) as [ClientKind]).nullable()),
  forTag: optionalLine('Tag', 40),
  yearly: z.boolean().default(false),
  items,
});

export const templateLabels = { name: 'Name', forKind: 'Kind of client', forTag: 'Tag', yearly: 'Sent each year' };

export const templateAsText = ({ yearly }: { yearly?: boolean }): object => ({
  yearly: yearly === undefined ? undefined : yearly ? 'Yes' : 'No',
});

export const requestLabels = { title: 'Title', note: 'Note', dueOn: 'Due date' };

export const requestSchema = z.object({
  title: requiredLine('Title', 120),
  note: optionalText('Note', requestLimits.noteLength),
  dueOn: z.iso.date('Choose a due date.').refine((date) => date < '2100', 'Choose a due date before 2100.'),
  items,
});

export type RequestDetails = z.output<typeof requestSchema>;

export const itemNoteSchema = z.object({
  note: optionalText('Note', requestLimits.noteLength).transform((note) => note && withoutSins(note, SIN_REMOVED)),
});

export const sendBackSchema = itemNoteSchema.refine(({ note }) => note !== null, {
  path: ['note'],
  error: 'Say what the client should do.',
});
