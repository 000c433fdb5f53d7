import { Marked, Renderer, type Token } from 'marked';
import { acceptedExtensions } from '../../server/common/file-types.ts';
import { firm, mailingAddress } from '../../server/common/firm/current.ts';
import { MIB, uploadLimits } from '../../server/common/limits.ts';
import type { MarkdownDocument } from '../src/lib/markdown-document.ts';

/** Written as {{name}} in a Markdown file, so that the firm's details and the portal's limits stay in one place. */
const DETAILS = new Map([
  ['name', firm.name],
  ['email', firm.email],
  ['phone', firm.phone.display],
  ['address', mailingAddress()],
  ['province', firm.address.province],
  ['fileTypes', new Intl.ListFormat('en-CA').format(acceptedExtensions.map((dotted) => dotted.slice(1).toUpperCase()))],
  ['fileSize', `${uploadLimits.fileBytes / MIB} MB`],
  ['storage', `${uploadLimits.quotaBytes / MIB / 1024} GB`],
]);

export function escapeXml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function curlQuotes(text: string): string {
  return text
    .replace(/(^|[\s([])"(?=[\p{L}\d$])/gu, '$1“')
    .replace(/(\s)'(?=\p{L})/gu, '$1‘')
    .replaceAll('"', '”')
    .replaceAll("'", '’');
}

function fillDetails(markdown: string): string {
  return markdown.replace(/\{\{(\w+)\}\}/g, (written, key: string) => {
    const value = DETAILS.get(key);
    if (value === undefined)
      throw new Error(`${written} is not one of the firm's details: ${[...DETAILS.keys()].join(', ')}.`);
    return value;
  });
}

function plainText(tokens: Token[]): string {
  return tokens
    .map((token) => ('tokens' in token && token.tokens ? plainText(token.tokens) : 'text' in token ? token.text : ''))
    .join('');
}

export function renderMarkdown(markdown: string): MarkdownDocument {
  const headings: MarkdownDocument['headings'] = [];
  const usedIds = new Set(['root', 'main', 'contents']);
  let tables = 0;

  const marked = new Marked({
    walkTokens(token) {
      // After a tag such as <kbd>, Marked would take the text for HTML that needs no escaping.
      if (token.type === 'text') Object.assign(token, { text: curlQuotes(token.text), escaped: false });
    },
    renderer: {
      // HTML in a file shows as text, so a pasted snippet can neither break the page nor run on it.
      html: ({ text }) => escapeXml(text),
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
  return { html: marked.parse(fillDetails(markdown), { async: false }), headings };
}
