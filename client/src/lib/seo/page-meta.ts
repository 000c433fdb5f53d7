import { firm } from '#common/firm/current';

export interface PageMeta {
  /** Without the firm's name, which is added. */
  title: string;
  description: string;
  /** The canonical path. Null keeps the page out of search results and the sitemap. */
  path: string | null;
  /** Adds the firm's position and local keywords. */
  local?: boolean;
  article?: { slug: string; date?: string; category: string };
  /** Schema.org records beside the firm's own, which every page has. */
  structuredData?: object[];
}

export const SHARING_IMAGE = { width: 1200, height: 630 };

export function absoluteUrl(path: string): string {
  return firm.siteUrl + path;
}

export function sharingImagePath(path: string | null): string {
  return `/sharing${path === null || path === '/' ? '/home' : path}.png`;
}
