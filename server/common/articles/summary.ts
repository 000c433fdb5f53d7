/** Offered in the editor, and in this order in the blog's filter. A firm may add its own. */
export const CATEGORIES = [
  'Retirement Planning',
  'Tax Planning',
  'Technology',
  'Financial Planning',
  'E-commerce',
  'Business Analytics',
];

/** What a list shows of a published article. */
export interface ArticleSummary {
  slug: string;
  title: string;
  excerpt: string;
  /** The excerpt is only the opening of the text, so the article's own page does not repeat it. */
  isOpening?: boolean;
  /** The day of publication, as YYYY-MM-DD. A sample article has none. */
  date?: string;
  category: string;
  taxYear?: number;
  featured?: boolean;
  /** The text of a closing button to the booking on /contact. */
  callToAction?: string;
  readMinutes: number;
}

export const LEGAL_SLUGS = ['privacy-policy', 'terms-of-use', 'website-disclaimer', 'cookie-policy'] as const;

export type LegalSlug = (typeof LEGAL_SLUGS)[number];

/** A legal page is an article that is always published, outside the blog, at an address that never changes. */
export const isLegal = (slug: string): slug is LegalSlug => LEGAL_SLUGS.some((legal) => legal === slug);

export const articlePath = ({ slug }: { slug: string }): string => (isLegal(slug) ? `/${slug}` : `/blog/${slug}`);

/** Newest first, then the undated by tax year. */
export function newestFirst(a: ArticleSummary, b: ArticleSummary): number {
  return Date.parse(b.date ?? '1970') - Date.parse(a.date ?? '1970') || (b.taxYear ?? 0) - (a.taxYear ?? 0);
}

export function categoriesOf(articles: { category: string }[]): string[] {
  const used = new Set(articles.map(({ category }) => category));
  return [...new Set([...CATEGORIES.filter((name) => used.has(name)), ...used])];
}
