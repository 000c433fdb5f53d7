import { createContext, use, useLayoutEffect } from 'react';
import { type HeadTag, headTags } from './head-tags';
import type { PageMeta } from './page-meta';

/** The server listens here to learn each page's head, sitemap entry and sharing image. */
export const PageMetaListener = createContext<((meta: PageMeta) => void) | null>(null);

function replaceHead(tags: HeadTag[]): void {
  for (const old of document.head.querySelectorAll('[data-seo]')) old.remove();
  for (const { tag, attributes, text } of tags) {
    const element = document.createElement(tag);
    for (const [name, value] of Object.entries({ ...attributes, 'data-seo': '' })) element.setAttribute(name, value);
    element.textContent = text ?? null;
    document.head.append(element);
  }
}

/** Every public route renders exactly one. */
export function Seo(meta: PageMeta): null {
  use(PageMetaListener)?.(meta);
  const serialized = JSON.stringify(headTags(meta));
  useLayoutEffect(() => replaceHead(JSON.parse(serialized)), [serialized]);
  return null;
}
