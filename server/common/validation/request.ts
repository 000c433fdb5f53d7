import * as z from 'zod';
import { requestLimits } from '../limits';
import { optionalLine, optionalText, requiredLine } from './fields';

const items = z
  .array(z.object({ id: z.string().nullish(), label: requiredLine('Item', 200), hint: optionalLine('Hint', 300) }))
  .min(1, 'Add at least one item.')
  .max(requestLimits.items, `A checklist can have at most ${requestLimits.items} items.`);

export const templateSchema = z.object({ name: requiredLine('Name', 120), items });

export const templateLabels = { name: 'Name' };
export const requestLabels = { title: 'Title', note: 'Note', dueOn: 'Due date' };

export const requestSchema = z.object({
  title: requiredLine('Title', 120),
  note: optionalText('Note', requestLimits.noteLength),
  dueOn: z.iso.date('Choose a due date.').refine((date) => date < '2100', 'Choose a due date before 2100.'),
  items,
});

export type RequestDetails = z.input<typeof requestSchema>;
export type TemplateDetails = z.input<typeof templateSchema>;

export const itemNoteSchema = z.object({ note: optionalText('Note', requestLimits.noteLength) });

export const sendBackSchema = itemNoteSchema.refine(({ note }) => note !== null, {
  path: ['note'],
  error: 'Say what the client should do.',
});
