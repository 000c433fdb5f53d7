import { basename } from 'node:path';
import { parse } from 'yaml';
import { z } from 'zod';
import { type ArticleSummary, CATEGORIES } from '../src/features/blog/article-summary.ts';
import { curlQuotes } from './render-markdown.ts';

const WORDS_A_MINUTE = 200;
const FENCED = /^\uFEFF?\s*---[ \t]*\r?\n([\s\S]*?)\r?\n---[ \t]*(?:\r?\n|$)/;

const text = z.string('must be some text').trim().min(1, 'must be some text').transform(curlQuotes);
const YEAR = 'must be a year such as 2026';

const frontMatter = z.strictObject({
  title: text,
  excerpt: text,
  date: z.iso.date('must be a real date written as YYYY-MM-DD').optional(),
  category: z.enum(CATEGORIES, `must be one of ${CATEGORIES.join(', ')}`),
  taxYear: z.int(YEAR).min(2000, YEAR).max(2100, YEAR),
  featured: z.boolean('must be true or false').optional(),
  callToAction: text.optional(),
});

export function withoutFrontMatter(source: string): string {
  return source.replace(FENCED, '');
}

/** Reads an article's front matter, or says which file and field to fix. */
export function summarize(path: string, source: string): ArticleSummary {
  const slug = basename(path, '.md');
  const problem = (message: string): Error => new Error(`The article ${slug}.md ${message}`);
  if (!/^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(slug)) {
    throw problem('needs a name of lower-case letters, digits and hyphens, because the name becomes its address.');
  }
  const yaml = FENCED.exec(source)?.[1];
  if (yaml === undefined) throw problem('must begin with front matter between two lines of "---".');

  let fields: unknown;
  try {
    fields = parse(yaml);
  } catch (error) {
    throw problem(`has front matter that cannot be read. Put quotes around text that holds a colon. ${String(error)}`);
  }
  const result = frontMatter.safeParse(fields);
  if (!result.success) {
    const faults = result.error.issues.map((issue) => [...issue.path, issue.message].join(' '));
    throw problem(`has wrong front matter: ${faults.join('; ')}.`);
  }
  const words = withoutFrontMatter(source)
    .split(/\s+/)
    .filter((word) => /[\p{L}\d]/u.test(word)).length;
  if (words === 0) throw problem('has no text after its front matter.');
  return { slug, ...result.data, readMinutes: Math.ceil(words / WORDS_A_MINUTE) };
}
