import * as z from 'zod';
import { allStages, type Stage, stages } from '../returns/stages';
import { SIN_REMOVED, withoutSins } from '../sin';
import { optionalLine, optionalText, requiredLine } from './fields';

export const returnLimits = { atOnce: 5000, rolloverStep: 100, firstYear: 2000, lastYear: 2098 } as const;

const { firstYear, lastYear } = returnLimits;
const YEARS = `Choose a year from ${firstYear} to ${lastYear}.`;

const day = z.iso.date('Choose a date.').refine((date) => date > `${firstYear}` && date < `${lastYear + 1}`, YEARS);
const optionalDay = z.preprocess((date) => date || null, day.nullable());

const taxYearSchema = z.int(YEARS).min(firstYear, YEARS).max(lastYear, YEARS);

export const newReturnSchema = z.object({ taxYear: taxYearSchema.nullish(), periodEnd: optionalDay });

export const filingSchema = z.object({ filedOn: optionalDay, confirmation: optionalLine('Confirmation number', 60) });

export const returnDetailsSchema = filingSchema.extend({
  periodEnd: day,
  note: optionalText('Note', 2000).transform((note) => note && withoutSins(note, SIN_REMOVED)),
});

export type ReturnDetails = z.output<typeof returnDetailsSchema>;

export const returnLabels = {
  periodEnd: 'Period end',
  filedOn: 'Filing date',
  confirmation: 'Confirmation number',
  note: 'Note',
};

export const datesSchema = z.object({ fileBy: optionalDay, payBy: optionalDay, reason: optionalLine('Reason', 200) });

export const rolloverSchema = z.object({ taxYear: taxYearSchema, dueOn: optionalDay });

const days = (least: number, most: number): z.ZodInt => {
  const message = `Enter a number of days from ${least} to ${most}.`;
  return z.int(message).min(least, message).max(most, message);
};

export const returnSettingsSchema = z.object({
  stageNames: z
    .array(z.object({ stage: z.enum(allStages as [Stage]), name: requiredLine('A name', 30) }))
    .superRefine((all, context) => {
      // Said of the one that was renamed, and not of the one whose usual name it took.
      for (const [at, { stage, name }] of all.entries()) {
        const isShared = all.some((other, place) => place !== at && other.name.toLowerCase() === name.toLowerCase());
        if (
          isShared &&
          (name !== stages[stage].name || all.some((other, place) => place < at && other.stage === stage))
        )
          context.addIssue({ code: 'custom', path: [at], message: 'Two stages have one name.' });
      }
    }),
  stuckAfterDays: days(1, 365),
  followUpDaysBefore: z
    .array(days(0, 365))
    .max(12, 'There can be at most 12 follow-ups before the due date.')
    .transform((all) => [...new Set(all)].sort((a, b) => b - a)),
  followUpEveryDays: days(0, 90),
  followUpNamesItems: z.boolean(),
});

export type ReturnSettings = z.output<typeof returnSettingsSchema>;
