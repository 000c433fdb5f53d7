import type { FoundSlip } from '../protocol';
import { type Heading, headingsOf } from './headings';
import { DISCLAIMERS } from './kinds';
import { heightOf, type Line, median, middleOf } from './line';
import { partiesOf } from './parties';
import { anyIn, countIn, locate, squash } from '#common/phrases';
import { taxYearOf } from './tax-year';

const MAX_LINES = 1500;
const MAX_SLIPS = 50;

/** One slip's headings: its code, and its title in each language. */
function grouped(headings: Heading[], lineHeight: number): Heading[][] {
  const groups: Heading[][] = [];
  for (const heading of headings) {
    const own = groups.findLast(([first]) => first?.rules === heading.rules);
    const isNear = own?.some(({ line }) => heading.line.top - line.bottom < 5 * lineHeight);
    // A receipt may say what it is at both its head and its foot.
    const isRepeat =
      own && !heading.rules.code && own.every(({ line }) => squash(line.text) !== squash(heading.line.text));
    if (own && (isNear || isRepeat)) own.push(heading);
    else groups.push([heading]);
  }
  const isTitled = (group: Heading[]): boolean => group.some(({ by }) => by === 'title');
  // Beside a slip with a title, a bare code is a stray, or that slip's own in another corner.
  const titled = groups.filter(isTitled);
  for (const stray of groups.filter((group) => !isTitled(group))) {
    titled.find(([first]) => first?.rules === stray[0]?.rules)?.push(...stray);
  }
  return titled.length > 0 ? titled : groups;
}

/** Where one slip ends and the next begins: the widest clear band near the heading that lies between them. */
function boundaries(lines: Line[], tops: number[], lineHeight: number): number[] {
  const middles = lines.map(middleOf).sort((a, b) => a - b);
  const [above, below] = [(tops[0] ?? 0) - (middles[0] ?? 0), (middles.at(-1) ?? 0) - (tops.at(-1) ?? 0)];
  const areAtFoot = below < 8 * lineHeight && above > 2 * below;
  return tops.slice(1).map((top, index) => {
    const previous = tops[index] ?? 0;
    const reach = Math.min(Math.max(above, 0), 10 * lineHeight) + lineHeight;
    const [from, to] = areAtFoot ? [previous, previous + below + lineHeight] : [top - reach, top + lineHeight];
    const bands = middles.slice(1).map((end, at) => ({ start: middles[at] ?? 0, end }));
    const [widest] = bands
      .filter(({ start, end }) => start > previous && (areAtFoot ? start <= to : end >= from && start < top))
      .sort((a, b) => b.end - b.start - (a.end - a.start));
    return widest ? (widest.start + widest.end) / 2 : top;
  });
}

function judge(headings: Heading[], lines: Line[], page: Line[], thisYear: number): FoundSlip | undefined {
  const rules = headings[0]?.rules;
  if (!rules) return undefined;
  const text = lines.map((line) => squash(line.text)).join('');
  const fields = countIn(rules.fields, text);
  const isTitled = headings.some(({ by }) => by === 'title');
  const isCoded = headings.some(({ coded }) => coded);
  const hasAmount = lines.some((line) => /\d[.,]\d\d(?!\d)|\$ ?\d|\d ?\$/.test(line.text));
  if (!rules.code && anyIn(DISCLAIMERS, text) && rules.kind !== 'Notice of assessment' && !(isTitled && fields > 2))
    return undefined;
  if (isTitled ? rules.commonTitle && !isCoded && fields === 0 : fields === 0) return undefined;
  // A title in a list or a letter has no boxes and no figures under it.
  if (fields === 0 && !hasAmount && lines.length < 6) return undefined;

  const parties = partiesOf(rules, lines);
  const at = headings.map(({ line }) => line);
  const year = taxYearOf(rules.kind, lines, at, thisYear) ?? sharedYear(page, lines, thisYear);
  if (fields === 0 && !hasAmount && !parties.recipient) return undefined;
  const signs = [isTitled, isTitled && (isCoded || !rules.commonTitle), fields > 0, fields > 1, hasAmount];
  const isFilled = hasAmount || parties.recipient !== null;
  const isKind = signs.filter(Boolean).length >= 3 && isFilled;
  return { kind: rules.kind, taxYear: year?.year ?? null, ...parties, sure: isKind && year?.sure === true };
}

/** A bank's page of several slips may give the year once, above them all. */
function sharedYear(page: Line[], own: Line[], thisYear: number): ReturnType<typeof taxYearOf> {
  return page.length > own.length ? taxYearOf('T5', page, [], thisYear) : undefined;
}

function slipsOn(page: Line[], thisYear: number): FoundSlip[] {
  const lines = page.filter((line) => !line.aside).slice(0, MAX_LINES);
  const lineHeight = median(lines.map(heightOf));
  const groups = grouped(headingsOf(lines), lineHeight);
  const tops = groups.map((group) => group[0]?.line.top ?? 0);
  const kinds = new Set(groups.map((group) => group[0]?.rules));
  const isList = kinds.size > 1 && median(tops.slice(1).map((top, at) => top - (tops[at] ?? 0))) < 5 * lineHeight;
  if (isList) return [];
  const edges = [-Infinity, ...boundaries(lines, tops, lineHeight), Infinity];
  return groups.flatMap((group, at) => {
    const own = lines.filter((line) => middleOf(line) >= (edges[at] ?? 0) && middleOf(line) < (edges[at + 1] ?? 0));
    return judge(group, own, lines, thisYear) ?? [];
  });
}

const mayBeOneName = (a: string | null, b: string | null): boolean =>
  !a || !b || Boolean(locate(squash(a), squash(b)) ?? locate(squash(b), squash(a)));

/** A sheet often holds two copies of a slip, of which one may be blank, and a long slip repeats its heading on each page. */
const isCopy = (kept: FoundSlip, slip: FoundSlip): boolean =>
  kept.kind === slip.kind &&
  (kept.taxYear === slip.taxYear || slip.taxYear === null || (kept.sure && !slip.sure)) &&
  mayBeOneName(kept.issuer, slip.issuer) &&
  mayBeOneName(kept.recipient, slip.recipient);

/** The distinct slips in a document, in order. It goes by words and their neighbours, since issuers print their own layouts. */
export function findSlips(pages: Line[][], thisYear: number): FoundSlip[] {
  const found = pages.flatMap((page) => slipsOn(page, thisYear));
  const worth = (slip: FoundSlip): number => Number(slip.sure) * 2 + Number(slip.taxYear !== null);
  const kept: FoundSlip[] = [];
  for (const slip of found.toSorted((a, b) => worth(b) - worth(a))) {
    const original = kept.find((other) => isCopy(other, slip));
    if (!original) kept.push(slip);
    else if (slip.sure) {
      original.issuer ??= slip.issuer;
      original.recipient ??= slip.recipient;
    }
  }
  return found.filter((slip) => kept.includes(slip)).slice(0, MAX_SLIPS);
}
