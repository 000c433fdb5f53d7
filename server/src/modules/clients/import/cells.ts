import { cleanText } from '#common/text';
import { email as emailField } from '#common/validation/fields';

const PLACEHOLDER = /^(?:[-–—?.]+|n\/a|#n\/a|#ref!|#value!|#name\?)$/i;

/** A cell as its reader sees it: without unseen marks, and without what keeps a spreadsheet from calculating it. */
export function cellText(cell: string): string {
  const text = cleanText(cell.replace(/[\u00ad\u200b\u200e\u200f\u2060\ufeff]/g, ''))
    .replace(/[^\S\n]+/g, ' ')
    .replace(/^=?"([^"]*)"$/, '$1')
    .replace(/^'(?=[=+\-@\d])/, '')
    .trim();
  return PLACEHOLDER.test(text) ? '' : text;
}

/** Google Contacts puts several values of one kind in a cell, as "a ::: b". */
export const valuesIn = (text: string): string[] => text.split(/ ?::: ?/).filter(Boolean);

/** A linked cell's own words. */
export const withoutLink = (text: string): string => text.replace(/ ?<mailto:[^<>]*>$/i, '');

function unescapeLink(link: string): string {
  try {
    return decodeURIComponent(link);
  } catch {
    return link;
  }
}

function firstAddress(text: string): string {
  const link = /^[^@]*mailto: ?([^\s"?<>,;]+)/i.exec(text)?.[1];
  if (link) return unescapeLink(link);
  const bracketed = /^(?:"[^"]*"|[^"<([@])*[<([]([^@<>()[\]]*@[^<>()[\]]*)[>)\]]/.exec(text)?.[1];
  if (bracketed) return bracketed;
  const [first = '', next] = text.split(/[\s,;]+/).filter(Boolean);
  // A stray space or comma inside one address must not leave a part of it that is someone else's.
  const whole = next !== undefined && !/@|^[(<[/|&-]|^(?:or|and|ou|et)$/i.test(next);
  return whole ? text : first.replace(/^'(.*)'$/, '$1').replace(/\.$/, '');
}

/** The first address in a cell, and the name in `Name <address>`. */
export function readAddress(cell: string): { email?: string; name?: string } {
  const text = cellText(cell);
  const name = /^"?([^"<@]+)"? ?<(?!mailto:)/i.exec(text)?.[1]?.trim();
  return { email: emailField.safeParse(firstAddress(text)).data, name };
}

/** QuickBooks puts every number in one cell, as "Phone: ... Fax: ... Mobile: ...". */
export function readPhone(text: string): string {
  // Excel has rounded a number that it wrote as 3.06556E+09, and the digits are gone.
  if (/^\d[.,]\d+e\+\d+$/i.test(text)) return '';
  const parts = text.split(/\n|(?<!\p{L})(?=(?:phone|t[eé]l[eé]phone|mobile|cell|fax|t[eé]l[eé]copieur|other) ?:)/iu);
  const voice = parts.find((part) => /\d/.test(part) && !/^ ?(?:fax|t[eé]l[eé]copieur)/i.test(part)) ?? '';
  return voice
    .replace(/^[\p{L} .]+:/u, '')
    .replace(/^(\d+)\.0$/, '$1')
    .trim()
    .replace(/ ?[,;]$/, '');
}
