import { type ComponentType, lazy } from 'react';
import { matchPath } from 'react-router';
import { isShown, LOCAL_PREFIX, localPath } from '#common/firm/pages';

/** Each public address and its file in app/routes. A line here makes a page rendered, kept offline and mapped. */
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
  [LOCAL_PREFIX]: 'local',
  '/calculator': 'calculator',
  '/calculator-access': 'calculator',
  '/calculator-sk-2024': 'calculator-sk-2024',
  '/privacy-policy': 'legal',
  '/terms-of-use': 'legal',
  '/website-disclaimer': 'legal',
  '/cookie-policy': 'cookie-policy',
};

interface RouteModule {
  Page: ComponentType;
}

export interface SiteRoute {
  pattern: string;
  file: string;
  load: () => Promise<RouteModule>;
  Page: ComponentType;
}

const modules = import.meta.glob<RouteModule>('../routes/*.tsx');

function route([pattern, file]: [string, string]): SiteRoute {
  const load = modules[`../routes/${file}.tsx`];
  if (!load) throw new Error(`The route ${pattern} names app/routes/${file}.tsx, which does not exist.`);
  return { pattern, file, load, Page: lazy(async () => ({ default: (await load()).Page })) };
}

const ROUTES = Object.entries(FILES).map(route);
const NOT_FOUND = route(['*', 'not-found']);

/** As the settings now have them: without the pages that are hidden, and with the town in its page's address. */
export const shownRoutes = (): SiteRoute[] => [
  ...ROUTES.filter(({ pattern }) => isShown(pattern)).map((shown) =>
    shown.pattern === LOCAL_PREFIX ? { ...shown, pattern: localPath() } : shown,
  ),
  NOT_FOUND,
];

export const routeAt = (pathname: string): SiteRoute =>
  shownRoutes().find(({ pattern }) => matchPath({ path: pattern, caseSensitive: true }, pathname)) ?? NOT_FOUND;
