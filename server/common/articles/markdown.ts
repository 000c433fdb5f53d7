import { Lexer, Marked, Renderer, type Token } from 'marked';
import { isShown } from '../firm/pages';
import { escapeXml } from '../html';
import { CARRIED_ID, type MarkdownDocument } from '../published';
import { fillDetails } from './details';

const WORDS_A_MINUTE = 200;
const OPENING_LENGTH = 160;
const PAGE_IDS = ['root', 'main', 'contents', 'scripts', 'footer-services', 'footer-company', CARRIED_ID];

// An allow list, so that no spelling of javascript: or data: has to be foreseen. The last kind has no scheme to hide.
const SAFE_LINK = /^(?:https?:\/\/|mailto:|tel:|[/#?]|[\w./-]+(?:[#?].*)?$)/i;
const OWN_FILE = /^\/(?![/\\])[^\s\\]*$/;
const UPLOADED = /^\/pictures\/([\da-f-]{36})$/;

export type PictureSizes = Record<string, { width: number; height: number }>;

interface Options {
  /** So that the page keeps a picture's place while it loads. */
  sizes?: PictureSizes;
  /** False for a link within the site that would lead nowhere, whose words then stay as plain text. */
  leadsSomewhere?: (href: string) => boolean;
}

export interface RenderedMarkdown extends MarkdownDocument {
  /** The uploaded pictures that it shows. */
  pictureIds: string[];
  /** For the writer: what will not come out as typed. */
  warnings: string[];
}

export function curlQuotes(text: string): string {
  return text
    .replace(/(^|[\s([])"(?=[\p{L}\d$])/gu, '$1“')
    .replace(/(\s)'(?=\p{L})/gu, '$1‘')
    .replaceAll('"', '”')
    .replaceAll("'", '’');
}

function plainText(tokens: Token[]): string {
  return tokens
    .filter(({ type }) => type !== 'image')
    .map((token) => ('tokens' in token && token.tokens ? plainText(token.tokens) : 'text' in token ? token.text : ' '))
    .join('');
}

export function readMinutes(markdown: string): number {
  const words = markdown.split(/\s+/).filter((word) => /[\p{L}\d]/u.test(word)).length;
  return Math.max(1, Math.ceil(words / WORDS_A_MINUTE));
}

/** The first paragraph as plain text, cut to what a search result shows. */
export function openingOf(markdown: string): string {
  const paragraphs = Lexer.lex(fillDetails(markdown)).filter(({ type }) => type === 'paragraph');
  const first = paragraphs.map((paragraph) => plainText([paragraph]).replace(/\s+/g, ' ').trim()).find(Boolean);
  const text = curlQuotes(first ?? '');
  return text.length > OPENING_LENGTH ? `${text.slice(0, OPENING_LENGTH).replace(/[\s,;:.]+\S*$/, '')}…` : text;
}

/** The only way from typed text to a page. No tag or attribute of the writer's survives, and no link that runs anything. */
export function renderMarkdown(markdown: string, { sizes, leadsSomewhere = isShown }: Options = {}): RenderedMarkdown {
  const headings: MarkdownDocument['headings'] = [];
  const [usedIds, pictureIds, warnings] = [new Set(PAGE_IDS), new Set<string>(), new Set<string>()];
  let tables = 0;

  const marked = new Marked({
    walkTokens(token) {
      // After a tag such as <kbd>, Marked would take the text for HTML that needs no escaping.
      if (token.type === 'text') Object.assign(token, { text: curlQuotes(token.text), escaped: false });
    },
    renderer: {
      html({ text, block }) {
        warnings.add('HTML shows as text. Use the buttons, or Markdown, in its place.');
        return block ? `<p>${escapeXml(text)}</p>\n` : escapeXml(text);
      },
      checkbox: ({ checked }) => (checked ? '☑' : '☐'),
      link({ href, title, tokens }) {
        const words = this.parser.parseInline(tokens);
        // Without a scheme, this would be taken for a page of this site.
        const address = href.replace(/^www\./i, 'https://$&');
        const fault = SAFE_LINK.test(address)
          ? !leadsSomewhere(address) && 'leads to a page that is not on the site'
          : 'is not a web, mail or phone address';
        if (!fault) return `<a href="${escapeXml(address)}"${title ? ` title="${escapeXml(title)}"` : ''}>${words}</a>`;
        warnings.add(`The link “${plainText(tokens)}” ${fault}, so it shows as plain text.`);
        return words;
      },
      image({ href, text }) {
        if (!OWN_FILE.test(href)) {
          warnings.add('A picture from another site cannot be shown. Save it, and add it with the Picture button.');
          return escapeXml(text);
        }
        if (!text) warnings.add('Describe each picture between its square brackets, for those who cannot see it.');
        const id = UPLOADED.exec(href)?.[1];
        if (id) pictureIds.add(id);
        const size = id && sizes?.[id];
        const place = size ? ` width="${size.width}" height="${size.height}"` : '';
        return `<img src="${escapeXml(href)}" alt="${escapeXml(text)}"${place} loading="lazy">`;
      },
      heading({ tokens, depth }) {
        const text = plainText(tokens);
        let id =
          text
            .toLowerCase()
            .replaceAll('’', '')
            .match(/[a-z0-9]+/g)
            ?.join('-') ?? 'section';
        while (usedIds.has(id)) id += '-2';
        usedIds.add(id);
        // The page's title is its only h1.
        const level = Math.max(depth, 2);
        if (level === 2) headings.push({ id, text });
        return `<h${level} id="${id}">${this.parser.parseInline(tokens)}</h${level}>\n`;
      },
      tablecell(cell) {
        return Renderer.prototype.tablecell.call(this, { ...cell, header: cell.header && cell.text !== '' });
      },
      table(token) {
        tables += 1;
        const table = Renderer.prototype.table.call(this, token);
        return `<div role="region" aria-label="Table ${tables}" tabindex="0">${table}</div>\n`;
      },
    },
  });
  const html = marked.parse(fillDetails(markdown), { async: false });
  return { html, headings, pictureIds: [...pictureIds], warnings: [...warnings] };
}
