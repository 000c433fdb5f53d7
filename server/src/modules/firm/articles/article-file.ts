import { basename } from 'node:path';
import { parse } from 'yaml';
import * as z from 'zod';
import { detailProblem } from '#common/articles/details';
import { type ArticleFields, BLANK_ARTICLE } from '#common/articles/fields';
import { isLegal } from '#common/articles/summary';
import { cleanText } from '#common/text';
import { SLUG } from '#common/validation/article';
import { StartupError } from '../../../platform/errors';

const FENCED = /^\uFEFF?\s*---[ \t]*\r?\n([\s\S]*?)\r?\n---[ \t]*(?:\r?\n|$)/;

const text = z.string('must be some text').trim().min(1, 'must be some text');
const YEAR = 'must be a year such as 2026';

const frontMatter = z.strictObject({
  title: text,
  excerpt: text,
  date: z.iso.date('must be a real date written as YYYY-MM-DD').optional(),
  category: text,
  taxYear: z.int(YEAR).min(2000, YEAR).max(2100, YEAR),
  featured: z.boolean('must be true or false').optional(),
  callToAction: text.optional(),
});

export const textOf = (source: string): string => cleanText(source.replace(FENCED, ''));

/** Reads a Markdown file with front matter, or says which file and field to fix. */
export function readArticleFile(name: string, source: string, today: string): ArticleFields {
  const slug = basename(name, '.md');
  const problem = (message: string): Error => new StartupError(`The article ${slug}.md ${message}`);
  if (!SLUG.test(slug)) {
    throw problem('needs a name of lower-case letters, digits and hyphens, because the name becomes its address.');
  }
  if (isLegal(slug)) throw problem('needs another name, because a legal page has that one.');
  const yaml = FENCED.exec(source)?.[1];
  if (yaml === undefined) throw problem('must begin with front matter between two lines of "---".');

  let written: unknown;
  try {
    written = parse(yaml);
  } catch (error) {
    throw problem(`has front matter that cannot be read. Put quotes around text that holds a colon. ${String(error)}`);
  }
  const result = frontMatter.safeParse(written);
  if (!result.success) {
    const faults = result.error.issues.map((issue) => [...issue.path, issue.message].join(' '));
    throw problem(`has wrong front matter: ${faults.join('; ')}.`);
  }
  const body = textOf(source);
  if (!body) throw problem('has no text after its front matter.');
  const unknown = detailProblem(body);
  if (unknown) throw problem(`cannot be filled in: ${unknown}`);
  const { date, ...fields } = result.data;
  // A file was published whatever its date, and must not vanish until then.
  const publishOn = date && date > today ? today : (date ?? null);
  return { ...BLANK_ARTICLE, ...fields, slug, body, publishOn, undated: !date };
}
