import { type KindRules, KINDS, LOOKALIKES } from './kinds';
import { gapAcross, gapDown, heightOf, type Line, under } from './line';
import { anyIn, locate, phrases, squash, without } from '#common/phrases';

/** A place where a page names a kind of slip as its own heading, and not in passing. */
export interface Heading {
  rules: KindRules;
  line: Line;
  by: 'title' | 'code';
  /** The title has the code in the same line. */
  coded: boolean;
}

// What may share a line with a title.
const BESIDE_TITLE =
  phrases(`Canada Revenue Agency|Agence du revenu du Canada|for income tax purposes|Protected B|Recipient copy
  |Employee copy|Consolidated|Duplicate|Original|Amended|Modifié|Official|Officiel|Taxation year|Tax year|for the|Année|Year|Form|Slip|Copy`);
const MAX_LEFT_OVER = 7;
const MAX_TITLE_LINE = 260;

const byCode = (text: string): KindRules | undefined => {
  const code = text.toUpperCase().replace(/[\s()[\]{}.:|–—-]/g, '');
  return KINDS.find((rules) => rules.code?.test(code));
};

/** A line that is a code and no more than a year. "T4 (25)" is left out: it is also on the page of instructions. */
const codeAlone = ({ text }: Line): KindRules | undefined =>
  text.length > 30 ? undefined : byCode(text.replace(/\b(?:20\d\d|form|slip|feuillet)\b/gi, ''));

const CODE = /\bT[2-5][\dA-Z]{0,4}(?: ?\((?:P|[O0]AS)\))?/g;

/** The longest title in the text, since titles begin one another, and what is left beside it. */
function titleIn(text: string): { rules: KindRules; start: number; leftOver: number; length: number } | undefined {
  const squashed = squash(text.replace(/20\d\d/g, '').replace(CODE, ''));
  const found = KINDS.flatMap((rules) =>
    rules.titles.flatMap((title) => {
      // A short title is one letter from another: RRSP and RESP.
      const match = locate(title, squashed, title.length < 25 && /rsp|reer/.test(title) ? 0 : undefined);
      return match ? [{ rules, start: match.start, length: title.length - 3 * match.errors }] : [];
    }),
  );
  const best = found.sort((a, b) => b.length - a.length)[0];
  return best && { ...best, leftOver: without([...best.rules.titles, ...BESIDE_TITLE], squashed).length };
}

/** A title may wrap, so a line is also tried with the one or two under it. */
function titleAt(line: Line, lines: Line[]): Heading | undefined {
  if (line.text.length < 6 || line.text.length > MAX_TITLE_LINE) return undefined;
  const [second] = under(line, lines, 0.9);
  const [third] = second ? under(second, lines, 0.9) : [];
  const stack = [line, second, third].flatMap((part) => (part ? [part.text] : []));
  const own = squash(line.text).length;
  const best = stack
    .map((_, last) => titleIn(stack.slice(0, last + 1).join(' ')))
    .filter((title) => title !== undefined)
    .filter((title) => title.start < own - 3 && title.leftOver <= MAX_LEFT_OVER)
    .sort((a, b) => b.length - a.length)[0];
  if (!best) return undefined;
  const coded = (line.text.match(CODE) ?? []).some((code) => byCode(code) === best.rules);
  return { rules: best.rules, line, by: 'title', coded };
}

const RECEIPT = /receipt|re[cç]u\b/i;
const RETIREMENT_PLAN = /\bR?RSP\b|\bREER\b|retirement\s*savings\s*plan|[ée]pargne.retraite/i;
const OTHER_PLAN = /\b(?:TFSA|RESP|FHSA|CELI)\b/;
const OFFICIAL = phrases("receipt for income tax purposes|official tax receipt|reçu officiel|aux fins de l'impôt");
const GIFT = /don(?:at|or|\b)|charit|gift|bienfaisance|RR\s?000/i;

/** Receipts have no fixed form, and may say what they are in any words, anywhere. */
function receiptHeading(lines: Line[]): Heading | undefined {
  const text = lines.map((line) => line.text).join('\n');
  const isPlan = RETIREMENT_PLAN.test(text) && /contribut|cotis/i.test(text) && !OTHER_PLAN.test(text);
  const short = lines.find(
    (line) => line.text.length < 70 && RECEIPT.test(line.text) && !/receipts|[.?]$/.test(line.text),
  );
  const official = lines.find((line) => anyIn(OFFICIAL, squash(line.text)));
  const line = isPlan ? (short ?? official) : GIFT.test(text) ? official : undefined;
  const rules = KINDS.find(({ kind }) => kind === (isPlan ? 'RRSP receipt' : 'Donation receipt'));
  return line && rules && { rules, line, by: 'code', coded: false };
}

const areClose = (a: Line, b: Line): boolean => {
  const height = Math.max(heightOf(a), heightOf(b));
  return gapDown(a, b) < 2.5 * height && gapAcross(a, b) < 12 * height;
};

/** A page's headings, from the top. */
export function headingsOf(lines: Line[]): Heading[] {
  const titles = lines.flatMap((line) => titleAt(line, lines) ?? []);
  const others = lines.filter(
    (line) => line.text.length < 90 && without(LOOKALIKES, squash(line.text)).length < squash(line.text).length / 2,
  );
  if (titles.length === 0 && others.length > 0) return [];
  const codes = lines.flatMap((line): Heading[] => {
    const rules = codeAlone(line);
    // A title outweighs the code beside it, of which OCR may have lost the end.
    const isOutweighed = titles.some(
      (title) => title.rules !== rules && !title.rules.commonTitle && areClose(title.line, line),
    );
    return rules && !isOutweighed ? [{ rules, line, by: 'code', coded: true }] : [];
  });
  // The T5007's French title is the start of two others.
  const isFragment = ({ rules, line }: Heading): boolean =>
    rules.kind === 'T5007' &&
    [...titles, ...codes].some((other) => /^T4(?:E|A\(P)/.test(other.rules.kind) && areClose(other.line, line));
  const headings = [...titles.filter((title) => !isFragment(title)), ...codes];
  const receipt = headings.length === 0 ? receiptHeading(lines) : undefined;
  return receipt ? [receipt] : headings.sort((a, b) => a.line.top - b.line.top);
}
