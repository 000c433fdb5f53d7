import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

/**
 * Noto Sans for the scripts that the main fonts lack. These packages cut each font into slices by code point, so a
 * Chinese name costs a few slices of 50 kB and not a font of 10 MB. The Chinese one also has kana and the common
 * traditional characters.
 */
const FAMILIES = [
  'arabic',
  'gurmukhi',
  'devanagari',
  'bengali',
  'gujarati',
  'tamil',
  'hebrew',
  'thai',
  'ethiopic',
  'sc',
  'kr',
];

const LATIN_OR_SYMBOLS = /^(?:latin|vietnamese|cyrillic|greek|math|symbols)/;

const read = (family: string, path: string): Buffer =>
  readFileSync(createRequire(import.meta.url).resolve(`@fontsource-variable/noto-sans-${family}/${path}`));

export interface Slice {
  name: string;
  covers(code: number): boolean;
  /** As plain TrueType at one weight, since PDFKit cannot embed a variable font. */
  unpack(weight: number): Promise<Buffer>;
}

let slices: Slice[] | undefined;

function slicesOf(family: string): Slice[] {
  const listed = Object.entries<string>(JSON.parse(read(family, 'unicode.json').toString()));
  return listed
    .filter(([subset]) => !LATIN_OR_SYMBOLS.test(subset))
    .map(([subset, list]) => {
      const name = `noto-sans-${family}-${subset.replace(/[[\]]/g, '')}`;
      const ranges = list.split(',').map((range) =>
        range
          .trim()
          .slice(2)
          .split('-')
          .map((hex) => Number.parseInt(hex, 16)),
      );
      return {
        name,
        covers: (code) => ranges.some(([first = 0, last = first]) => code >= first && code <= last),
        async unpack(wght) {
          const { default: subsetFont } = await import('subset-font');
          const all = ranges.flatMap(([first = 0, last = first]) =>
            Array.from({ length: last - first + 1 }, (_none, at) => String.fromCodePoint(first + at)),
          );
          return subsetFont(read(family, `files/${name}-wght-normal.woff2`), all.join(''), {
            targetFormat: 'sfnt',
            variationAxes: { wght },
          });
        },
      };
    });
}

/** Those that claim the character, in order of preference. */
export function slicesFor(code: number): Slice[] {
  slices ??= FAMILIES.flatMap(slicesOf);
  return slices.filter((slice) => slice.covers(code));
}
