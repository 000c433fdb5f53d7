import * as z from 'zod';
import { detailProblem } from '../articles/details';
import { type ArticleFields, articleLabels, articleLimits } from '../articles/fields';
import { cleanLine } from '../text';
import { optionalLine, optionalText, requiredLine } from './fields';

export const SLUG = /^[a-z\d]+(?:-[a-z\d]+)*$/;

const YEAR = 'Enter a year such as 2026.';

const orBlank = (field: keyof ArticleFields, max: number): z.ZodOptional<z.ZodType<string>> =>
  optionalLine(articleLabels[field], max)
    .transform((text) => text ?? '')
    .optional();

const flag = z.boolean().nullable().transform(Boolean).optional();

type Always = 'slug' | 'title' | 'body' | 'publishOn' | 'undated';

/** What is left out stays as it is, but for the two fields that publish: without either, it is a draft. */
export const articleSchema: z.ZodType<Pick<ArticleFields, Always> & Partial<ArticleFields>> = z.object({
  slug: z
    .string()
    .transform((text) => cleanLine(text).toLowerCase())
    .pipe(
      z
        .string()
        .max(articleLimits.slug, `An address can have at most ${articleLimits.slug} characters.`)
        .regex(SLUG, 'Use only letters, digits and single hyphens, as in gst-basics.'),
    ),
  title: requiredLine(articleLabels.title, 150),
  excerpt: orBlank('excerpt', 400),
  body: optionalText(articleLabels.body, articleLimits.body)
    .transform((text) => text ?? '')
    .superRefine((text, context) => {
      const problem = detailProblem(text);
      if (problem) context.addIssue(problem);
    }),
  category: orBlank('category', 40),
  taxYear: z.int(YEAR).min(2000, YEAR).max(2100, YEAR).nullish(),
  callToAction: orBlank('callToAction', 60),
  featured: flag,
  publishOn: z.iso
    .date('Enter a date.')
    .refine((day) => day >= '1990' && day < '2101', 'Please check the year.')
    .nullable()
    .default(null),
  undated: z.boolean().nullish().transform(Boolean),
});
