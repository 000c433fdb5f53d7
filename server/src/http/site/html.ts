import { brandProperties, readable } from '#common/firm/colour';
import { iconPath } from '#common/firm/pages';
import { type FirmSettings, SPRUCE } from '#common/firm/settings';
import { type Carried, CARRIED_ID, type PageText, type RenderedPage, type SiteContent } from '#common/published';
import type { Build } from './build';

const FEED_LINK = /<link rel="alternate"[^>]*>/;

/** Not `replace` with a string, in which "$" has a meaning: these pages are full of prices. */
const put = (html: string, mark: string, text: string): string => html.replace(mark, () => text);

function branded(template: string, carried: Partial<Carried> & { firm: FirmSettings }): string {
  const { colour, hiddenPages } = carried.firm;
  const style = Object.entries(brandProperties(colour)).flatMap(([name, value]) => (value ? `${name}:${value}` : []));
  // "</script>" in a name or a title would otherwise end the element.
  const json = JSON.stringify(carried).replaceAll('<', '\\u003c');
  const coloured = put(put(template, SPRUCE, readable(colour)), '<html ', `<html style="${style.join(';')}" `);
  const linked = hiddenPages.includes('blog') ? coloured.replace(FEED_LINK, '') : coloured;
  const html = linked.replace(/(?<=href=")\/icon[^"]+/g, (file) => iconPath(file, carried.firm));
  return put(html, '</body>', `<script type="application/json" id="${CARRIED_ID}">${json}</script></body>`);
}

export const portalHtml = (build: Build, firm: FirmSettings): string => branded(build.portal, { firm });

export function pageHtml(
  build: Build,
  content: SiteContent,
  path: string,
  page: RenderedPage,
  text?: PageText,
): string {
  const html = branded(build.template, { ...content, text: text && { slug: text[0], headings: text[1].headings } });
  const filled = put(html, '<div id="root"></div>', `<div id="root" data-path="${path}">${page.body}</div>`);
  return put(filled, '</head>', `${page.head}\n${build.assets[page.routeFile]}\n</head>`);
}
