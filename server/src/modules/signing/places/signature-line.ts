import { boxesOf, type Place, riseOf } from '#common/signing';
import type { ShownLine, ShownPage } from '../../documents';

// A label, and not a sentence that mentions a signature.
const SIGNATURE_LABEL =
  /^(?:(?:client|taxpayer|your|authorized)(?:['’]s)? )?signature(?:$|:| \(| of | d[eu'’]| _)|^sign here/i;
const DATE_LABEL = /^(?:date|year\W+month|année\W+mois|year$|année$)/i;
const PREPARER = /preparer|filer|discounter|witness|préparateur|témoin/i;

/** A label that ends in a colon or a blank is signed beside. Any other is under its line. */
function cornerFor(label: ShownLine, height: number): { x: number; y: number } {
  const blank = label.text.search(/_{3}|(?<=:)\s*$/);
  if (blank < 0) return { x: label.left, y: Math.max(0, label.top - height) };
  const x = label.left + ((label.right - label.left) * blank) / label.text.length + 0.005;
  return { x: Math.min(1, x), y: Math.max(0, label.bottom - height) };
}

/** The first line on a page that is labelled for a client's signature, and the date's place in the same row. */
export function signatureLineOn(page: ShownPage): Omit<Place, 'page'> | undefined {
  const label = page.lines.find(({ text }) => SIGNATURE_LABEL.test(text) && !PREPARER.test(text));
  if (!label) return undefined;
  const boxes = boxesOf({ x: 0, y: 0 }, page);
  const beyond = cornerFor(label, 0).x + boxes.signature.width / page.width;
  const dateLabel = page.lines.find(
    ({ text, top, left }) => DATE_LABEL.test(text) && Math.abs(top - label.top) < 0.012 && left > beyond,
  );
  const date = dateLabel && cornerFor(dateLabel, (boxes.date.height + 3) / page.height);
  const place = cornerFor(label, riseOf({ x: 0, y: 0, dateX: date?.x, dateY: date?.y }, page) / page.height);
  const clamp = (fraction: number): number => Math.min(1, Math.max(0, fraction));
  return { x: clamp(place.x), y: clamp(place.y), ...(date && { dateX: clamp(date.x), dateY: clamp(date.y) }) };
}
