import { firm } from '#common/firm/current';
import { absoluteUrl, type PageMeta, SHARING_IMAGE, sharingImagePath } from './page-meta';
import { structuredData } from './structured-data';

export interface HeadTag {
  tag: 'title' | 'meta' | 'link' | 'script';
  attributes: Record<string, string>;
  text?: string;
}

const named = (name: string, content: string): HeadTag => ({ tag: 'meta', attributes: { name, content } });
const property = (key: string, content: string): HeadTag => ({ tag: 'meta', attributes: { property: key, content } });

function addressTags(path: string | null): HeadTag[] {
  if (path === null) return [named('robots', 'noindex')];
  const href = absoluteUrl(path);
  return [{ tag: 'link', attributes: { rel: 'canonical', href } }, property('og:url', href)];
}

function localTags(): HeadTag[] {
  const { city, provinceCode } = firm.address;
  const position = firm.geo && [firm.geo.latitude, firm.geo.longitude];
  return [
    named('geo.region', `CA-${provinceCode}`),
    named('geo.placename', city),
    ...(position ? [named('geo.position', position.join(';')), named('ICBM', position.join(', '))] : []),
    named('keywords', `CPA ${city}, accountant ${city}, bookkeeping ${city}, tax preparation ${city}, CPA near me`),
  ];
}

/** One list serves the prerendered file and navigation in the browser, so the two cannot disagree. */
export function headTags(meta: PageMeta): HeadTag[] {
  const title = `${meta.title} | ${firm.name}`;
  const image = absoluteUrl(sharingImagePath(meta.path));
  return [
    { tag: 'title', attributes: {}, text: title },
    named('description', meta.description),
    ...addressTags(meta.path),
    property('og:type', meta.article ? 'article' : 'website'),
    property('og:site_name', firm.name),
    property('og:locale', 'en_CA'),
    property('og:title', title),
    property('og:description', meta.description),
    property('og:image', image),
    property('og:image:width', String(SHARING_IMAGE.width)),
    property('og:image:height', String(SHARING_IMAGE.height)),
    property('og:image:alt', title),
    named('twitter:card', 'summary_large_image'),
    named('twitter:title', title),
    named('twitter:description', meta.description),
    named('twitter:image', image),
    ...(meta.article?.date ? [property('article:published_time', meta.article.date)] : []),
    ...(meta.local ? localTags() : []),
    ...structuredData(meta).map((record): HeadTag => ({
      tag: 'script',
      attributes: { type: 'application/ld+json' },
      // "</script>" in a title would otherwise end the element.
      text: JSON.stringify(record).replaceAll('<', '\\u003c'),
    })),
  ];
}
