import { MIB } from './limits';
import { withStop } from './text';

export const signingLimits = {
  fileBytes: 50 * MIB,
  signers: 10,
  /** Of all the signers together. */
  places: 40,
  usualDays: 30,
  mostDays: 90,
  nameLength: 100,
  reasonLength: 1000,
  letterLength: 20_000,
  matchedAtOnce: 5,
  /** Each is drawn and stored while the sender waits. */
  lettersAtOnce: 25,
  deliveredAtOnce: 25,
} as const;

export const capacityLabels = {
  SELF: 'In their own name',
  REPRESENTATIVE: 'Legal representative',
  OFFICER: 'Authorized officer',
} as const;

export type Capacity = keyof typeof capacityLabels;

export const identityMethodLabels = {
  PHOTO_ID: 'Government photo ID, seen in person',
  VIDEO_CALL: 'Government photo ID, seen on a video call',
  KNOWN: 'Known personally to the firm',
  OTHER: 'Another way',
} as const;

export type IdentityMethod = keyof typeof identityMethodLabels;

/** "Authorized officer (President) of Sample Farms Ltd.". Empty for someone who signs in their own name. */
export function capacityInWords(
  { capacity, title }: { capacity: Capacity; title?: string | null },
  client: string,
): string {
  return capacity === 'SELF' ? '' : `${capacityLabels[capacity]}${title ? ` (${title})` : ''} of ${client}`;
}

/** What a signer agrees to. The certificate quotes it. */
export function consentFor(name: string, capacity: string): string {
  // A login may have no person's name, and then goes by its address.
  const me = name.includes('@') ? `I sign in as ${name}` : `I am ${name}`;
  const who = capacity ? `${me}, and I have the authority to sign as: ${capacity}` : me;
  return `${withStop(who)} I have read this document, and I agree to sign it electronically.`;
}

/** A top left corner, in fractions of the page as it is shown. Pages count from 1. */
export interface Place {
  page: number;
  x: number;
  y: number;
  /** On the same page. Without them, the date goes under the signature. */
  dateX?: number | null;
  dateY?: number | null;
}

export interface Size {
  width: number;
  height: number;
}

/** In points, from the top left of the page as it is shown. */
export interface Box extends Size {
  left: number;
  top: number;
}

const SIGNATURE = { width: 190, height: 30 };
const DATE = { width: 120, height: 12 };
const NARROWEST = 100;

/** A scan can be thousands of points wide, and a mark must be as large on it as on US Letter. */
function scaleOf({ width, height }: Size): number {
  const shortSide = Math.min(width, height);
  return shortSide > 900 ? shortSide / 612 : Math.min(1, shortSide / 200);
}

/** Near the right edge it narrows, and it moves only if it would otherwise leave the page. */
function boxAt(x: number, y: number, size: Size, page: Size, roomBelow = 0): Box {
  const scale = scaleOf(page);
  const [left, height] = [Math.min(x * page.width, page.width - NARROWEST * scale), size.height * scale];
  const top = Math.min(y * page.height, page.height - height - roomBelow * scale);
  return { left, top, height, width: Math.min(size.width * scale, page.width - left) };
}

/** The screen on which staff place a signature and the stamp both ask this, so they cannot disagree. */
export function boxesOf({ x, y, dateX, dateY }: Omit<Place, 'page'>, page: Size): { signature: Box; date: Box } {
  if (dateX != null && dateY != null) {
    return { signature: boxAt(x, y, SIGNATURE, page), date: boxAt(dateX, dateY, DATE, page) };
  }
  const signature = boxAt(x, y, SIGNATURE, page, DATE.height);
  const under = (signature.top + signature.height) / page.height;
  return { signature, date: boxAt(signature.left / page.width, under, DATE, page) };
}

/** How far above its line a signature starts. A date with no place of its own must clear the line too, and the label under it. */
export function riseOf(place: Omit<Place, 'page'>, page: Size): number {
  const { signature, date } = boxesOf(place, page);
  return signature.height + (place.dateX == null ? date.height : 0);
}

/** A drawn signature is strokes on a pad of this size, each as x, y, x, y... */
export const PAD = { width: 600, height: 200, mostPoints: 4000 } as const;

export type Drawing = number[][];

export function boundsOf(drawing: Drawing): Box {
  const [xs = [], ys = []] = [0, 1].map((axis) => drawing.flat().filter((_, at) => at % 2 === axis));
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left, height: Math.max(...ys) - top };
}

/** More than a tap or a slip of the finger. */
export const isSignature = (drawing: Drawing): boolean => drawing.flat().length >= 10 && boundsOf(drawing).width >= 30;

/** What a letter's template can name in braces. */
export const letterFields = ['client', 'year', 'fee', 'firm'] as const;

/** Pages in order, as "1-3, 7". */
export function formatPages(pages: number[]): string {
  const starts = pages.filter((page) => !pages.includes(page - 1));
  const ends = pages.filter((page) => !pages.includes(page + 1));
  return starts.map((start, at) => (start === ends[at] ? start : `${start}-${ends[at]}`)).join(', ');
}

/** Null unless it names pages among so many, as "1-3, 7" does. */
export function parsePages(typed: string, count: number): number[] | null {
  const pages = new Set<number>();
  for (const part of typed
    .replace(/\s*\p{Pd}\s*/gu, '-')
    .split(/[\s,;]+/)
    .filter(Boolean)) {
    const [, from = 0, to = from] = /^(\d+)(?:-(\d+))?$/.exec(part) ?? [];
    if (+from < 1 || +to < +from || +to > count) return null;
    for (let page = +from; page <= +to; page++) pages.add(page);
  }
  return [...pages].toSorted((a, b) => a - b);
}
