import { type ComponentType, lazy } from 'react';
import { matchPath } from 'react-router';

/** Each public address and its file in app/routes. A line here makes a page prerendered, precached and mapped. */
const FILES = {
  '/': 'home',
  '/services': 'services',
  '/our-approach': 'our-approach',
  '/bookkeeping': 'bookkeeping',
  '/accounting': 'accounting',
  '/tax': 'tax',
  '/pricing': 'pricing',
  '/blog': 'blog',
  '/blog/:slug': 'article',
  '/contact': 'contact',
  '/cpa-near-me-saskatoon': 'local',
  '/calculator': 'calculator',
  '/calculator-access': 'calculator',
  '/calculator-sk-2024': 'calculator-sk-2024',
  '/privacy-policy': 'privacy-policy',
  '/terms-of-use': 'terms-of-use',
  '/website-disclaimer': 'website-disclaimer',
  '/cookie-policy': 'cookie-policy',
  '*': 'not-found',
};

interface RouteModule {
  Page: ComponentType;
  /** For an address with a parameter: every path to prerender. */
  paths?: string[];
  /** Fetches what the page would otherwise wait for while rendering. */
  preload?: (params: Record<string, string | undefined>) => Promise<unknown>;
}

export interface SiteRoute {
  pattern: string;
  file: string;
  load: () => Promise<RouteModule>;
  Page: ComponentType;
}

const modules = import.meta.glob<RouteModule>('../routes/*.tsx');

export const routes: SiteRoute[] = Object.entries(FILES).map(([pattern, file]) => {
  const load = modules[`../routes/${file}.tsx`];
  if (!load) throw new Error(`The route ${pattern} names app/routes/${file}.tsx, which does not exist.`);
  return { pattern, file, load, Page: lazy(async () => ({ default: (await load()).Page })) };
});

export async function preloadRoute(pathname: string): Promise<void> {
  for (const { pattern, load } of routes) {
    const match = matchPath({ path: pattern, caseSensitive: true }, pathname);
    if (!match) continue;
    await (await load()).preload?.(match.params);
    return;
  }
}
