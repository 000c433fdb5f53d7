import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';
import { slicesFor } from './scripts';

const FILES: Record<string, string> = {
  regular: 'noto-sans/400Regular/NotoSans_400Regular.ttf',
  bold: 'noto-sans/600SemiBold/NotoSans_600SemiBold.ttf',
  serif: 'source-serif-4/500Medium/SourceSerif4_500Medium.ttf',
  syllabics: 'noto-sans-canadian-aboriginal/400Regular/NotoSansCanadianAboriginal_400Regular.ttf',
  boldSyllabics: 'noto-sans-canadian-aboriginal/600SemiBold/NotoSansCanadianAboriginal_600SemiBold.ttf',
};

/** A key of `FILES`, or a slice's name and a weight, as in `noto-sans-sc-110-600`. */
export type FontName = string;
export type Face = 'regular' | 'bold' | 'serif';

/** Each character is set in the first font that has it. */
const FALLBACKS: Record<Face, FontName[]> = {
  regular: ['regular', 'syllabics'],
  bold: ['bold', 'boldSyllabics'],
  serif: ['serif', 'regular', 'syllabics'],
};

// Joiners, soft hyphens and the like, which have no ink in any font.
const INKLESS = /\p{Default_Ignorable_Code_Point}/gu;

// Noto Sans has these letters too, but without all the forms that join them.
const OWN_FONT = /\p{Script_Extensions=Devanagari}(?<!\p{Script_Extensions=Latin})/u;

const loaded = new Map<string, { bytes: Buffer; font: Font }>();

const keep = (name: string, bytes: Buffer): unknown => loaded.set(name, { bytes, font: create(bytes) as Font });

function loadFont(name: string): { bytes: Buffer; font: Font } {
  if (!loaded.has(name))
    keep(name, readFileSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/${FILES[name]}`)));
  return loaded.get(name) as { bytes: Buffer; font: Font };
}

/**
 * OpenType lets a table leave a letter with no anchor for a mark, which means that the next table is to be tried.
 * fontkit throws instead, as it does on most Gurmukhi names.
 */
function skipEmptyAnchors(font: Font): void {
  const positioner = Reflect.get(font, '_layoutEngine').engine?.GPOSProcessor;
  const apply = positioner?.applyLookup.bind(positioner);
  if (!apply) return;
  positioner.applyLookup = (type: number, table: unknown): boolean => {
    try {
      return apply(type, table);
    } catch {
      return false;
    }
  };
}

/**
 * A font for one document. Decoding its tables takes longer than the rest of a PDF, so those are shared. Its glyphs are
 * not: each remembers the first characters that it stood for, which another document would then give as its text.
 */
export function openFont(name: FontName): Font {
  const { bytes, font } = loadFont(name);
  const opened = Object.assign(create(bytes) as Font, { _tables: Reflect.get(font, '_tables') });
  if (name in FILES) return opened;
  skipEmptyAnchors(opened);
  // PDFKit takes fonts with one PostScript name for the same font, and a family's slices all have one.
  return Object.defineProperty(opened, 'postscriptName', { value: name });
}

const codeOf = (character: string): number => character.codePointAt(0) ?? 0;

function fontFor(character: string, face: Face): FontName | undefined {
  const code = codeOf(character);
  const main = FALLBACKS[face].find((name) => loadFont(name).font.hasGlyphForCodePoint(code));
  if (main && !OWN_FONT.test(character)) return main;
  const names = slicesFor(code).map(({ name }) => `${name}-${face === 'bold' ? 600 : 400}`);
  return names.find((name) => loaded.get(name)?.font.hasGlyphForCodePoint(code)) ?? main;
}

const inkedIn = (text: string): string[] => [...new Set(text.replace(INKLESS, '').replace(/[\s -~]/g, ''))];

/** Whether it has characters for which `loadFontsFor` must have run. */
export const needsMoreFonts = (text: string): boolean =>
  inkedIn(text).some(
    (character) => OWN_FONT.test(character) || !FALLBACKS.regular.includes(fontFor(character, 'regular') ?? ''),
  );

/** Comes before any text is set. Text in the main fonts' scripts reads nothing more. */
export async function loadFontsFor(text: string): Promise<void> {
  for (const character of inkedIn(text)) {
    if (fontFor(character, 'regular') && !OWN_FONT.test(character)) continue;
    for (const slice of slicesFor(codeOf(character))) {
      for (const weight of [400, 600]) {
        if (!loaded.has(`${slice.name}-${weight}`)) keep(`${slice.name}-${weight}`, await slice.unpack(weight));
      }
      if (loadFont(`${slice.name}-400`).font.hasGlyphForCodePoint(codeOf(character))) break;
    }
  }
}

/** How a character that cannot be drawn is written, so that it is never dropped without a trace. */
export const asCodes = (text: string): string =>
  Array.from(text, (character) => `[U+${codeOf(character).toString(16).toUpperCase().padStart(4, '0')}]`).join('');

export interface Run {
  font: FontName;
  text: string;
}

export function runsOf(text: string, face: Face): Run[] {
  const runs: Run[] = [];
  for (const character of text.replace(INKLESS, '')) {
    const font = fontFor(character, face);
    const next = font ? { font, text: character } : { font: face, text: asCodes(character) };
    const last = runs.at(-1);
    if (last?.font === next.font) last.text += next.text;
    else runs.push(next);
  }
  return runs;
}

export async function unprintableIn(typed: string): Promise<string[]> {
  const text = typed.normalize('NFC');
  await loadFontsFor(text);
  return inkedIn(text).filter((character) => !fontFor(character, 'regular'));
}
