import * as z from 'zod';
import { cleanLine, cleanText } from '../text';
import { answerDetails, fillDetails } from './details';
import { chatLimits } from './rules';

export const answerLimits = { question: 150, text: 1200, link: 200, wordings: 200, ownAnswers: 300 } as const;

export const answerLabels = {
  question: 'Question',
  text: 'Answer',
  link: 'Page',
  wordings: 'Other ways of asking',
  status: 'Status',
};

export const linesOf = (text: string): string[] => [...new Set(text.split('\n').map(cleanLine).filter(Boolean))];

/** Text that a visitor will read, so a misspelt detail such as {fone} must not get through. */
function shown(clean: (text: string) => string, label: string, max: number): z.ZodType<string, string> {
  const rules = z
    .string()
    .min(1, `${label} is required.`)
    .max(max, `${label} can have at most ${max} characters.`)
    .check((context) => {
      const [unknown] = /\{\w+\}/.exec(fillDetails(context.value, answerDetails(''))) ?? [];
      const message = `${unknown} is not one of the details that can be filled in.`;
      if (unknown) context.issues.push({ code: 'custom', input: context.value, message });
    });
  return z.string().transform(clean).pipe(rules);
}

/** What staff can change in an answer. Each field is text, as an edit's merge needs. */
export const answerSchema = z.object({
  question: shown(cleanLine, answerLabels.question, answerLimits.question),
  text: shown(cleanText, answerLabels.text, answerLimits.text),
  link: z
    .string()
    .trim()
    .max(answerLimits.link, `The page can have at most ${answerLimits.link} characters.`)
    .regex(/^(?:\/[\w\-/#?=&.%]*)?$/, 'Give a page of this site, such as /pricing.'),
  wordings: z
    .string()
    .transform(linesOf)
    .pipe(
      z
        .array(z.string())
        .max(answerLimits.wordings, `An answer can have at most ${answerLimits.wordings} ways of asking.`)
        .refine(
          (lines) => lines.every((line) => line.length <= chatLimits.messageLength),
          `A way of asking can have at most ${chatLimits.messageLength} characters.`,
        ),
    )
    .transform((lines) => lines.join('\n')),
  status: z.string().regex(/^(?:On|Off)$/, 'The status is On or Off.'),
});

export type AnswerFields = z.output<typeof answerSchema>;
