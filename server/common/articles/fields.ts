/** An article as its form, the API and the database have it. */
export interface ArticleFields {
  slug: string;
  title: string;
  /** Blank, the text's opening stands in. */
  excerpt: string;
  /** Markdown. */
  body: string;
  category: string;
  taxYear: number | null;
  callToAction: string;
  featured: boolean;
  publishOn: string | null;
  /** Published with no date, as the samples and the legal pages are. */
  undated: boolean;
}

export const BLANK_ARTICLE: ArticleFields = {
  slug: '',
  title: '',
  excerpt: '',
  body: '',
  category: '',
  taxYear: null,
  callToAction: '',
  featured: false,
  publishOn: null,
  undated: false,
};

export const articleLabels: Record<keyof ArticleFields, string> = {
  slug: 'Address',
  title: 'Title',
  excerpt: 'Summary',
  body: 'Text',
  category: 'Category',
  taxYear: 'Tax year',
  callToAction: 'Closing button',
  featured: 'Featured',
  publishOn: 'Publish date',
  undated: 'Published without a date',
};

export const articleLimits = { count: 500, versions: 100, slug: 100, body: 50_000 } as const;

const yesOrNo = (flag?: boolean): string | undefined => (flag === undefined ? undefined : flag ? 'yes' : 'no');

export const articleAsText = ({ taxYear, featured, undated }: Partial<ArticleFields>): object => ({
  taxYear: taxYear && String(taxYear),
  featured: yesOrNo(featured),
  undated: yesOrNo(undated),
});

export type ArticleState = 'DRAFT' | 'SCHEDULED' | 'PUBLISHED';

/** `today` is the firm's calendar date. */
export function stateOf(article: Pick<ArticleFields, 'publishOn' | 'undated'>, today: string): ArticleState {
  if (article.publishOn) return article.publishOn > today ? 'SCHEDULED' : 'PUBLISHED';
  return article.undated ? 'PUBLISHED' : 'DRAFT';
}
