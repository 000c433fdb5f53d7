import type { SlipKind } from '#common/files/slips';
import { foldForSearch } from '#common/text';
import { beside, gapAcross, gapDown, heightOf, type Line, under } from './line';

export interface Year {
  year: number;
  sure: boolean;
}

const FIRST_YEAR = 2000;
const MIN_CONFIDENCE = 0.85;

// Not part of a longer number, an amount or a phone number, and not a house's number.
const YEAR =
  /(?<![\d$#]|\d[,.]|\d{3}[- ])20\d\d(?!\d|[.,]\d\d(?![.\d])| ?\$| (?:\S+ ){1,2}(?:st|street|ave|avenue|rd|road|dr|drive|cres)\b)/g;
const LABEL =
  /(?:^|[^a-z]|tax|taxation|calendar)(?:year|annee)(?! ?(?:end|to.date|of (?:birth|death)|de naissance))(?![a-z]{2})/;
const STATED = [
  /(?:year|annee(?: ?d.?imposition| civile| fiscale)?)[ :/–-]{0,4}(20\d\d)(?!\d|[.,]\d)/,
  /(20\d\d) ?(?:tax(?:ation)? ?year|income ?tax ?and ?benefit|(?:income ?)?tax ?return)/,
];
const MONTH = /\b(?:jan|feb|fev|mar|apr|avr|ma[iy]|ju[nli]|au?g|aou|sep|oct|nov|dec)/g;

/** Lower case, with the digits of a year closed up and put right: "2 0 2 6" and "2O26". */
const plain = (line: Line): string =>
  foldForSearch(line.text)
    // OCR drops the space in "May 4, 2026", which would leave it looking like an amount.
    .replace(/(?<=[a-z]{3}\.? ?\d{1,2})[,.](?=20\d\d)/g, ', ')
    .replace(/(?<![\d] ?)2 0 (\d) (\d)(?! ?\d)/g, '20$1$2')
    .replace(/\b2o(?=[\dol]{2}\b)(..)/g, (_, end: string) => `20${end.replace(/o/g, '0').replace(/l/g, '1')}`);

class Years {
  constructor(
    private readonly lines: Line[],
    private readonly thisYear: number,
  ) {}

  in(line: Line): number[] {
    return (plain(line).match(YEAR) ?? []).map(Number).filter((year) => this.isPossible(year));
  }

  /** What follows one of these labels: the rest of its line, or else the nearest line with a year beside or under it. */
  after(label: RegExp): Line[] {
    return this.lines.flatMap((line) => {
      const match = label.exec(plain(line));
      if (!match) return [];
      const rest = { ...line, text: plain(line).slice(match.index) };
      const near =
        line.text.length < 70 ? [...beside(line, this.lines).slice(0, 1), ...under(line, this.lines, 3)] : [];
      return [rest, ...near].filter((value) => this.in(value).length > 0).slice(0, 1);
    });
  }

  /** The year that these lines give, which is sure if they agree and were clearly read. */
  from(lines: Line[], pick: (line: Line) => number[] = (line) => this.in(line)): Year | undefined {
    const years = lines.flatMap(pick).filter((year) => this.isPossible(year));
    const times = (year: number): number => years.filter((other) => other === year).length;
    const [year] = years.toSorted((a, b) => times(b) - times(a));
    const isClear = lines.some((line) => (line.confidence ?? 1) >= MIN_CONFIDENCE);
    return year ? { year, sure: isClear && times(year) === years.length } : undefined;
  }

  stated(): Year | undefined {
    const pick = (line: Line): number[] => STATED.flatMap((form) => form.exec(plain(line))?.slice(1) ?? []).map(Number);
    const lines = this.lines.filter((line) => pick(line).length > 0);
    const short = lines.filter((line) => line.text.length < 50);
    return this.from(short.length > 0 ? short : lines, pick);
  }

  alone(): Line[] {
    return this.lines.filter((line) => /^\W*20\d\d\W*$/.test(plain(line)) && this.in(line).length > 0);
  }

  /** The lone year that is nearest to any of these lines. An amount in whole dollars can look like one, further off. */
  nearest(labels: Line[], reach: number): Year | undefined {
    const distance = (line: Line): number =>
      Math.min(...labels.map((label) => (gapAcross(label, line) / 5 + gapDown(label, line)) / heightOf(label)));
    const near = this.alone().filter((line) => distance(line) < reach);
    return this.from(near.sort((a, b) => distance(a) - distance(b)).slice(0, 1));
  }

  labelled(): Year | undefined {
    const labels = this.lines.filter((line) => line.text.length < 40 && LABEL.test(plain(line)));
    const next = labels
      .flatMap((label) => beside(label, this.lines).slice(0, 1))
      .filter((line) => this.alone().includes(line));
    return this.nearest(labels, 2.5) ?? this.from(next.slice(0, 1));
  }

  private isPossible(year: number): boolean {
    return year >= FIRST_YEAR && year <= this.thisYear + 1;
  }
}

const EARLY = /first ?(?:60|sixty) ?days|(?:60|soixante) ?premiers ?jours|premiers ?60 ?jours/;
const LATE = /remainder|rest ?of|reste ?de|last ?(?:10|ten) ?months|dec(?:ember|embre|\.)? ?31|31 ?dec|-12-31/;
const PAID_ON = /contribution ?(?:date|period)|date ?(?:of ?contribution|de ?(?:la ?)?cotisation|received)|period/;

/** A contribution in a year's first 60 days goes on the return for the year before. */
function contributionYear(years: Years, lines: Line[]): Year | undefined {
  const [early, late] = [EARLY, LATE].map((period) => lines.filter((line) => period.test(plain(line))));
  const dated = (found: Line[] = []): Line[] => found.filter((line) => years.in(line).length > 0);
  const before = (line: Line): number[] =>
    years
      .in(line)
      .slice(-1)
      .map((year) => year - 1);
  if (dated(early).length > 0) {
    // "First 60 days of 2027, for the 2026 tax year" names both.
    const following = (line: Line): number[] => [Math.max(...years.in(line)) - 1];
    return years.from(dated(early), following);
  }
  const periods = [...dated(late), ...years.after(PAID_ON)];
  const isEarly = (line: Line): boolean => {
    const months = plain(line).match(MONTH) ?? [];
    if (months.length === 0) return /20\d\d[-/]0[12][-/]/.test(plain(line)) && !LATE.test(plain(line));
    return /jan|fe[bv]/.test(months[0] ?? '') && months.every((month) => /jan|fe[bv]|mar/.test(month));
  };
  const byPeriod = years.from(periods, (line) => (isEarly(line) ? before(line) : years.in(line).slice(0, 1)));
  const named = years.stated() ?? years.labelled();
  if (byPeriod || !early?.length) return byPeriod ?? named;
  const after = years.from(years.after(EARLY), before);
  if (after && !late?.length && !named) return after;
  // With "first 60 days" and a bare year, issuers differ on which year they print.
  const isTaxYear = lines.some((line) => /tax(?:ation)? ?year|d.?imposition/.test(plain(line)));
  const bare = named ?? years.from(years.alone());
  if (!bare || isTaxYear) return bare;
  return late?.length ? { ...bare, sure: false } : { year: bare.year - 1, sure: false };
}

const GIVEN_ON =
  /(?:donations?|gifts?) ?(?:date|received|made|year|period)|date ?(?:of ?)?(?:donation|gift|received)|received ?(?:on|in|during)|date ?du ?don|dons? ?recus?|date ?de ?reception/;
const PERIOD_END = /period.?end|year.?end|exercice ?se ?terminant|fin ?d(?:e l)?.?exercice/;

/** The year that a slip is for. The date it was printed and the form's revision are other years. */
export function taxYearOf(kind: SlipKind, lines: Line[], headings: Line[], thisYear: number): Year | undefined {
  const years = new Years(lines, thisYear);
  const last = (line: Line): number[] => years.in(line).slice(-1);
  const own =
    (kind === 'RRSP receipt' && contributionYear(years, lines)) ||
    (kind === 'Donation receipt' && years.from(years.after(GIVEN_ON), (line) => years.in(line).slice(0, 1))) ||
    (kind === 'T5013' && years.from(years.after(PERIOD_END), last));
  const found =
    own ||
    (years.labelled() ??
      years.stated() ??
      years.from(headings) ??
      years.nearest(headings, 4) ??
      years.from(years.after(PERIOD_END), last));
  if (found) return found;
  const alone = years.from(years.alone());
  if (alone)
    return { ...alone, sure: alone.sure && lines.every((line) => years.in(line).every((year) => year >= alone.year)) };
  const any = years.from(lines);
  // A receipt with one date, in which nothing is said of issuing, was given on that date. A slip is printed the year after.
  const isIssueDate = lines.some((line) => /issue|print|emis|delivr/.test(plain(line)));
  return any && { ...any, sure: any.sure && kind === 'Donation receipt' && !isIssueDate };
}
