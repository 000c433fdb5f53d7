// The server runs this, as a `PageRenderer`, whenever a page is first asked for after a change.
import { text as readAll } from 'node:stream/consumers';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { prerenderToNodeStream } from 'react-dom/static';
import { StaticRouter } from 'react-router';
import type { PageRenderer, RenderedPage } from '#common/published';
import { routeAt, shownRoutes } from './app/site/routes';
import { Site } from './app/site/site';
import { adoptContent } from './lib/content';
import { headTags } from './lib/seo/head-tags';
import type { PageMeta } from './lib/seo/page-meta';
import { PageMetaListener } from './lib/seo/seo';
import { SharingBackdrop } from './ui/art/sharing-backdrop';

let last: Promise<unknown> = Promise.resolve();

/** Components read the content from a module, so a page must be finished before the next one's is put there. */
function inTurn<Result>(work: () => Promise<Result> | Result): Promise<Result> {
  const result = last.then(work);
  last = result.catch(() => undefined);
  return result;
}

function renderHead(meta: PageMeta): string {
  const tags = headTags(meta).map(({ tag, attributes, text: content }) =>
    renderToStaticMarkup(createElement(tag, { ...attributes, 'data-seo': '' }, content)),
  );
  return tags.join('\n');
}

async function render(path: string): Promise<RenderedPage> {
  const routeFile = routeAt(path).file;
  const heard: PageMeta[] = [];
  const errors: unknown[] = [];
  const { prelude } = await prerenderToNodeStream(
    <PageMetaListener value={(meta) => heard.push(meta)}>
      <StaticRouter location={path}>
        <Site />
      </StaticRouter>
    </PageMetaListener>,
    // Past this size React would move content into hidden blocks that an inline script reveals.
    { progressiveChunkSize: Infinity, onError: (error) => void errors.push(error) },
  );
  const body = await readAll(prelude);
  if (errors.length > 0) throw new Error(`${path} failed to render.`, { cause: errors[0] });
  const meta = heard.at(-1);
  if (!meta) throw new Error(`${path} has no title: render <Seo> in app/routes/${routeFile}.tsx.`);
  return { routeFile, title: meta.title, canonical: meta.path, head: renderHead(meta), body };
}

export const fixedPaths: PageRenderer['fixedPaths'] = (content) =>
  inTurn(() => {
    adoptContent(content);
    return shownRoutes().flatMap(({ pattern }) => (/[:*]/.test(pattern) ? [] : pattern));
  });

export const renderPage: PageRenderer['renderPage'] = (content, path, text) =>
  inTurn(() => {
    adoptContent(content, text);
    return render(path);
  });

export const sharingBackdrop: PageRenderer['sharingBackdrop'] = (articleSlug) =>
  renderToStaticMarkup(<SharingBackdrop articleSlug={articleSlug} />);
