import type { ReturnKind } from '#common/returns/kinds';
import { foldForSearch, type Named } from '#common/text';
import type { ShownLine, ShownPage } from '../documents';
import { signatureLineOn } from '../signing';

const TITLE = /^(?:T183\w*\W+)?information return/i;
// A title or a footer, and not a covering letter that asks for the form to be signed.
const AUTHORIZATION = new RegExp(
  String.raw`${TITLE.source} for (?:the )?(?:electronic filing|corporations filing)|^T183(?:CORP|TRUST)?(?: [EF])?(?: \(\d\d\))?$`,
  'i',
);
const SUMMARY = /^(?:\d{4} )?(?:(?:T[123]|tax|return|executive|jacket|income) )+summary\b/i;
const SOMEONE_ELSE =
  /spouse|partner's|common-law|representative|prepare[rd]|filer|discounter|contact|officer|trustee|care of|c\/o|dependant/i;
const HONORIFICS = new Set(['mr', 'mrs', 'ms', 'dr', 'dear']);
const SUFFIXES = new Map(Object.entries({ limited: 'ltd', incorporated: 'inc', corporation: 'corp', '&': 'and' }));
// The share of a page, from its top, in which a form says whose it is.
const HEAD = 0.4;
// Longer is a sentence of the form's instructions.
const LONGEST_LABEL = 80;

const KINDS: [RegExp, ReturnKind][] = [
  [/T183CORP|corporations filing|corporation income tax return/i, 'T2'],
  [/T183TRUST|trust income tax/i, 'T3'],
  [/partnership (?:financial|information) return/i, 'T5013'],
  [/\bT183\b|income tax and benefit return/i, 'T1'],
];

/** The words of one row, each with whether a box or a phrase starts or ends there. */
type Row = { word: string; starts: boolean; ends: boolean }[];

export interface ReturnText {
  kind?: ReturnKind;
  /** Each authorization's own head, or else the first page's that says what it is. */
  heads: Row[][];
  years: number[];
  days: string[];
  /** These count from 1. */
  signaturePages: number[];
  reviewPages: number[];
}

const wordsOf = (text: string | null | undefined): string[] =>
  (
    foldForSearch(text ?? '')
      .replaceAll("'", '')
      .match(/[\p{L}\p{N}]+|&/gu) ?? []
  ).map((word) => SUFFIXES.get(word) ?? word);

const textOf = ({ lines }: ShownPage): string => lines.map(({ text }) => text).join(' ');

const inOneRow = (a: ShownLine, b: ShownLine): boolean => Math.abs(a.bottom - b.bottom) < (a.bottom - a.top) / 2;

/** Whether it, or a label just over or before it, says that it is about a spouse, a preparer or the like. */
const isSomeoneElses = (line: ShownLine, lines: ShownLine[]): boolean =>
  lines.some((label) => {
    const isOver =
      line.top > label.top &&
      line.top - label.bottom < 0.02 &&
      label.left < line.right &&
      line.left < label.right + 0.02;
    const labels = label.text.length <= LONGEST_LABEL && (isOver || (inOneRow(line, label) && label.left < line.left));
    return SOMEONE_ELSE.test(label.text) && (label === line || labels);
  });

function headOf({ lines: all }: ShownPage): Row[] {
  const lines = all.filter(({ top }) => top < HEAD);
  const rows: ShownLine[][] = [];
  for (const line of lines.filter((each) => !isSomeoneElses(each, lines)).toSorted((a, b) => a.left - b.left)) {
    const row = rows.find(([first]) => first && inOneRow(first, line));
    if (row) row.push(line);
    else rows.push([line]);
  }
  return rows.map((row) =>
    row
      .flatMap(({ text }) => text.split(/[:,]/))
      .map((phrase) => wordsOf(phrase).filter((word, at) => at > 0 || !HONORIFICS.has(word)))
      .flatMap((words) => words.map((word, at) => ({ word, starts: at === 0, ends: at === words.length - 1 }))),
  );
}

/** What a PDF from the tax software says of itself. */
export function readReturn(pages: ShownPage[]): ReturnText {
  const numbersOf = (test: (page: ShownPage) => unknown): number[] =>
    pages.flatMap((page, at) => (test(page) ? at + 1 : []));
  const forms = numbersOf(({ lines }) => lines.some(({ text }) => AUTHORIZATION.test(text)));
  const signaturePages = numbersOf(signatureLineOn).filter((page) => forms.includes(page));
  // A form of two pages is signed on its second, and names its taxpayer on its first.
  const startOf = (page: number): number => {
    const isTitled = pages[page - 1]?.lines.some(({ text, top }) => top < 0.2 && TITLE.test(text));
    return !isTitled && forms.includes(page - 1) && !signaturePages.includes(page - 1) ? page - 1 : page;
  };
  const telling = numbersOf((page) =>
    page.lines.some(({ text, top }) => top < 0.2 && KINDS.some(([pattern]) => pattern.test(text))),
  );
  const heads = (signaturePages.length > 0 ? signaturePages.map(startOf) : [telling[0] ?? 1]).flatMap(
    (page) => pages[page - 1] ?? [],
  );
  const top = heads.map((page) => textOf({ ...page, lines: page.lines.filter((line) => line.top < HEAD) })).join(' ');
  const years = [
    ...top.matchAll(
      /(?:tax year|ann[ée]e d['’]imposition)\W{0,4}(20\d\d)(?![-/\d])|\b(20\d\d) income tax and benefit/gi,
    ),
  ];
  const summaries = numbersOf(({ lines }) => lines.some(({ text, top: down }) => down < 0.2 && SUMMARY.test(text)));
  const signed = signaturePages.slice(0, 1).flatMap((page) => [startOf(page), page]);
  const labelled = [...heads, ...signed.flatMap((page) => pages[page - 1] ?? [])];
  return {
    kind: KINDS.find(([pattern]) => labelled.some((page) => pattern.test(textOf(page))))?.[1],
    heads: heads.map(headOf),
    years: [...new Set(years.map(([, after, before]) => Number(after ?? before)))],
    days: [...top.matchAll(/\b(20\d\d)[-/ ](\d\d)[-/ ](\d\d)\b/g)].map(([, ...parts]) => parts.join('-')),
    signaturePages,
    reviewPages: [...new Set([...summaries, ...signed])].toSorted((a, b) => a - b),
  };
}

const isAt = (row: Row, at: number, words: string[]): boolean =>
  words.length > 0 && words.every((word, step) => row[at + step]?.word === word);

/** The whole of a box or a phrase, so that "Ann Lee" is not found in "Mary Ann Lee", nor "Farms Ltd." in "Sample Farms Ltd.". */
function isOnRow(row: Row, { kind, firstName, lastName, companyName }: Named): boolean {
  const isWhole = (at: number, words: string[]): boolean =>
    isAt(row, at, words) && Boolean(row[at + words.length - 1]?.ends);
  const starts = row.flatMap((each, at) => (each.starts ? at : []));
  if (kind !== 'PERSON') return starts.some((at) => isWhole(at, wordsOf(companyName)));
  const [given, family] = [wordsOf(firstName).slice(0, 1), wordsOf(lastName)];
  return starts.some(
    (at) =>
      // Up to two middle names may come between.
      (isAt(row, at, given) &&
        [1, 2, 3].some(
          (step) => isWhole(at + step, family) && !row.slice(at, at + step).some(({ word }) => word === 'and'),
        )) ||
      (isWhole(at, family) && isAt(row, at + family.length, given)),
  );
}

/** For each head, the clients whom it names. */
export function namedIn<Client extends Named>({ heads }: ReturnText, clients: Client[]): Client[][] {
  return heads.map((rows) => {
    const words = new Set(rows.flat().map(({ word }) => word));
    const mayBe = (client: Client): boolean =>
      words.has(wordsOf(client.kind === 'PERSON' ? client.lastName : client.companyName)[0] ?? '');
    return clients.filter((client) => mayBe(client) && rows.some((row) => isOnRow(row, client)));
  });
}
