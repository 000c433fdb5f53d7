import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { type ArticleFields, BLANK_ARTICLE } from '#common/articles/fields';
import { LEGAL_SLUGS, type LegalSlug } from '#common/articles/summary';

// The build copies the files to beside the bundle, since a package has no source.
const BUILT = new URL('texts/', import.meta.url);
const FOLDER = existsSync(BUILT) ? BUILT : new URL('../../../../../client/src/features/', import.meta.url);

const LEGAL: Record<LegalSlug, Pick<ArticleFields, 'title' | 'excerpt'>> = {
  'privacy-policy': {
    title: 'Privacy Policy',
    excerpt:
      'What we collect through this website and the client portal, why we need it, who handles it and how long we keep it.',
  },
  'terms-of-use': {
    title: 'Terms of Use',
    excerpt: 'What you can expect from this website and the client portal, and what we ask of you in return.',
  },
  'website-disclaimer': {
    title: 'Website Disclaimer',
    excerpt: 'The limits of the articles, the calculator and the chat assistant on this website.',
  },
  'cookie-policy': {
    title: 'Cookie Policy',
    excerpt: 'The one cookie we set, what else your browser keeps for us, and how to change your choice.',
  },
};

const read = (path: string): Promise<string> => readFile(new URL(path, FOLDER), 'utf8');

/** What a first start loads: the legal pages, and each Markdown article in the source, a firm's own among them. */
export async function readStartingArticles(today: string): Promise<ArticleFields[]> {
  const { readArticleFile, textOf } = await import('./article-file');
  const names = existsSync(new URL('blog/articles', FOLDER)) ? await readdir(new URL('blog/articles', FOLDER)) : [];
  return Promise.all([
    ...LEGAL_SLUGS.map(async (slug) => {
      return { ...BLANK_ARTICLE, ...LEGAL[slug], slug, body: textOf(await read(`legal/${slug}.md`)), undated: true };
    }),
    ...names
      .filter((name) => name.endsWith('.md'))
      .map(async (name) => readArticleFile(name, await read(`blog/articles/${encodeURIComponent(name)}`), today)),
  ]);
}
