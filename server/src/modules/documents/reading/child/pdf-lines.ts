import type { ShownLine } from '../protocol';
import type { Line } from '../slips/line';
import { fourFloats, pdfium, wideText } from './pdfium';

// From fpdf_annot.h and fpdf_formfill.h.
const FREE_TEXT = 3;
const WIDGET = 20;
const HIDDEN = 0x02;
const FIELDS_WITH_TEXT = new Set([4, 6]);

const MAX_CHARACTERS = 30_000;
const FIELD_LINE_HEIGHT = 11;

type Box = Omit<Line, 'text'>;
type Run = Line & { turns: number };

/** A PDF's rectangle, whose y runs up, as it lies once text at this many quarter turns clockwise is upright. */
function upright([x1, y1, x2, y2]: [number, number, number, number], turns: number): Box {
  let box = { left: Math.min(x1, x2), right: Math.max(x1, x2), top: -Math.max(y1, y2), bottom: -Math.min(y1, y2) };
  for (let turn = 0; turn < turns; turn++) {
    box = { left: box.top, right: box.bottom, top: -box.right, bottom: -box.left };
  }
  return box;
}

function continues(run: Run, next: Run): boolean {
  const height = Math.min(run.bottom - run.top, next.bottom - next.top);
  const gap = next.left - run.right;
  return run.turns === next.turns && Math.abs(run.bottom - next.bottom) < height / 2 && Math.abs(gap) < height;
}

/** Characters joined into phrases, which end where a column or a box does. */
function runsOf(page: number): Run[] {
  const text = pdfium.FPDFText_LoadPage(page);
  const runs: Run[] = [];
  let space = '';
  for (let index = 0; index < Math.min(pdfium.FPDFText_CountChars(text), MAX_CHARACTERS); index++) {
    const code = pdfium.FPDFText_GetUnicode(text, index);
    // PDFium gives 2 for a hyphen that ends a line.
    const character = code === 2 ? '-' : String.fromCodePoint(code > 0x10ffff ? 0xfffd : code);
    const corners = character.trim() ? fourFloats((at) => pdfium.FPDFText_GetLooseCharBox(text, index, at)) : undefined;
    if (!corners) {
      space = ' ';
      continue;
    }
    const turns = (Math.round(pdfium.FPDFText_GetCharAngle(text, index) / (Math.PI / 2)) + 4) % 4;
    const next = { text: character, turns, ...upright(corners, turns) };
    const run = runs.at(-1);
    if (run && continues(run, next)) Object.assign(run, { text: run.text + space + character, right: next.right });
    else runs.push(next);
    space = '';
  }
  pdfium.FPDFText_ClosePage(text);
  return runs;
}

function typedIn(annotation: number, form: number): string {
  if (pdfium.FPDFAnnot_GetFlags(annotation) & HIDDEN) return '';
  const kind = pdfium.FPDFAnnot_GetSubtype(annotation);
  if (kind === FREE_TEXT)
    return wideText((at, room) => pdfium.FPDFAnnot_GetStringValue(annotation, 'Contents', at, room));
  if (kind !== WIDGET || !FIELDS_WITH_TEXT.has(pdfium.FPDFAnnot_GetFormFieldType(form, annotation))) return '';
  return wideText((at, room) => pdfium.FPDFAnnot_GetFormFieldValue(form, annotation, at, room));
}

/** What was typed into a fillable form, which is no part of the page's text. */
function typedLines(page: number, form: number, turns: number): Line[] {
  return Array.from({ length: pdfium.FPDFPage_GetAnnotCount(page) }, (_, index) => {
    const annotation = pdfium.FPDFPage_GetAnnot(page, index);
    const texts = typedIn(annotation, form).split(/[\r\n]+/);
    const corners = fourFloats((at) => pdfium.FPDFAnnot_GetRect(annotation, at));
    pdfium.FPDFPage_CloseAnnot(annotation);
    if (!corners) return [];
    const { left, right, top, bottom } = upright(corners, turns);
    const height = Math.min(FIELD_LINE_HEIGHT, (bottom - top) / texts.length);
    return texts.map((text, row) => ({
      text: text.trim(),
      left,
      right: Math.min(right, left + text.length * height * 0.6),
      top: top + row * height,
      bottom: top + (row + 1) * height,
    }));
  }).flat();
}

/** A page's own text, turned so that most of it is upright. */
export function pageLines(page: number, form: number): Line[] {
  const runs = runsOf(page);
  const lengths = [0, 1, 2, 3].map((turns) =>
    runs.reduce((sum, run) => sum + (run.turns === turns ? run.text.length : 0), 0),
  );
  const usual = lengths.indexOf(Math.max(...lengths));
  const printed = runs.map(({ turns, ...line }) => (turns === usual ? line : { ...line, aside: true }));
  return [...printed, ...typedLines(page, form, usual)].filter((line) => line.text);
}

/** The text that is upright on the page as it is shown, which is within `bounds` and turned by the page's own rotation. */
export function shownLines(page: number, bounds: [number, number, number, number]): ShownLine[] {
  const turns = (4 - pdfium.FPDFPage_GetRotation(page)) % 4;
  const whole = upright(bounds, turns);
  const across = (x: number): number => (x - whole.left) / (whole.right - whole.left);
  const down = (y: number): number => (y - whole.top) / (whole.bottom - whole.top);
  return runsOf(page)
    .filter((run) => run.turns === turns)
    .map(({ text, left, right, top, bottom }) => ({
      text,
      left: across(left),
      right: across(right),
      top: down(top),
      bottom: down(bottom),
    }))
    .filter(({ left, right, top, bottom }) => right > 0 && left < 1 && bottom > 0 && top < 1);
}
