// What the server, the public pages and the service worker tell each other about the site's content.
import type { ArticleSummary, LegalSlug } from './articles/summary';
import type { FirmSettings } from './firm/settings';

export interface MarkdownDocument {
  html: string;
  headings: { id: string; text: string }[];
}

/** All that a public page is drawn from, apart from the text of an article or a legal page. */
export interface SiteContent {
  /** Changes whenever any of this, or any text, does. */
  version: string;
  firm: FirmSettings;
  /** Those that are published, newest first. */
  articles: ArticleSummary[];
  legal: Record<LegalSlug, { title: string; description: string }>;
  /** Each path that a published article has left, and where it is now. */
  redirects: Record<string, string>;
}

export const SITE_INDEX_PATH = '/site.json';

export interface SiteIndex extends SiteContent {
  /** The pages' first script, whose name tells one release from another. */
  script?: string;
  /** What a device keeps, so that the site opens offline. */
  offline: string[];
}

export const NOT_FOUND_PAGE = '/404.html';

export const textPath = (slug: string): string => `/texts/${slug}.json`;

/** The id of the element in which a page carries what it was drawn from. */
export const CARRIED_ID = 'drawn-from';

/** The text that a page shows, after its slug. */
export type PageText = [string, MarkdownDocument];

export interface Carried extends SiteContent {
  /** The rest of the text is read from the page itself, so that it is sent only once. */
  text?: { slug: string; headings: MarkdownDocument['headings'] };
}

export interface RenderedPage {
  /** Its file in app/routes, without the extension. */
  routeFile: string;
  title: string;
  /** Null if search engines should leave it out. */
  canonical: string | null;
  head: string;
  body: string;
}

/** client/src/prerender.tsx, which the build bundles with React so that the server can run it. */
export interface PageRenderer {
  /** Every page that shows, other than the articles. */
  fixedPaths: (content: SiteContent) => Promise<string[]>;
  renderPage: (content: SiteContent, path: string, text?: PageText) => Promise<RenderedPage>;
  /** An SVG. */
  sharingBackdrop: (articleSlug?: string) => string;
}

/** What the build knows and the renderer does not. */
export interface PageShell {
  template: string;
  script: string;
  /** By route file: its styles, fonts and scripts, as tags. */
  assets: Record<string, string>;
}
