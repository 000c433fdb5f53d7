export const CATEGORIES = [
  'Retirement Planning',
  'Tax Planning',
  'Technology',
  'Financial Planning',
  'E-commerce',
  'Business Analytics',
] as const;

export type Category = (typeof CATEGORIES)[number];

/** An article's front matter, with what the build works out from its file. */
export interface ArticleSummary {
  slug: string;
  title: string;
  excerpt: string;
  /** The day of publication, as YYYY-MM-DD. A sample article has none. */
  date?: string;
  category: Category;
  taxYear: number;
  featured?: boolean;
  /** The text of a closing button to the booking on /contact. */
  callToAction?: string;
  readMinutes: number;
}

/** Newest first, then the undated by tax year. Not `localeCompare`, which loads collation tables while the page starts. */
export function newestFirst(a: ArticleSummary, b: ArticleSummary): number {
  return Date.parse(b.date ?? '1970') - Date.parse(a.date ?? '1970') || b.taxYear - a.taxYear;
}
