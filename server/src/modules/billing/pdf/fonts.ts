import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { create, type Font } from 'fontkit';

const FILES = {
  regular: 'noto-sans/400Regular/NotoSans_400Regular.ttf',
  bold: 'noto-sans/600SemiBold/NotoSans_600SemiBold.ttf',
  serif: 'source-serif-4/500Medium/SourceSerif4_500Medium.ttf',
  syllabics: 'noto-sans-canadian-aboriginal/400Regular/NotoSansCanadianAboriginal_400Regular.ttf',
  boldSyllabics: 'noto-sans-canadian-aboriginal/600SemiBold/NotoSansCanadianAboriginal_600SemiBold.ttf',
};

export type FontName = keyof typeof FILES;
export type Face = 'regular' | 'bold' | 'serif';

/** Each character is set in the first font that has it. */
const FALLBACKS: Record<Face, FontName[]> = {
  regular: ['regular', 'syllabics'],
  bold: ['bold', 'boldSyllabics'],
  serif: ['serif', 'regular', 'syllabics'],
};

// Joiners, soft hyphens and the like, which have no ink in any font.
const INKLESS = /\p{Default_Ignorable_Code_Point}/gu;

const loaded = new Map<FontName, { bytes: Buffer; font: Font }>();

function loadFont(name: FontName): { bytes: Buffer; font: Font } {
  const known = loaded.get(name);
  if (known) return known;
  const bytes = readFileSync(createRequire(import.meta.url).resolve(`@expo-google-fonts/${FILES[name]}`));
  const entry = { bytes, font: create(bytes) as Font };
  loaded.set(name, entry);
  return entry;
}

/**
 * A font for one document. Decoding its tables takes longer than the rest of a PDF, so those are shared. Its glyphs are
 * not: each remembers the first characters that it stood for, which another document would then give as its text.
 */
export function openFont(name: FontName): Font {
  const { bytes, font } = loadFont(name);
  return Object.assign(create(bytes) as Font, { _tables: Reflect.get(font, '_tables') });
}

const codeOf = (character: string): number => character.codePointAt(0) ?? 0;

function fontFor(character: string, face: Face): FontName | undefined {
  return FALLBACKS[face].find((name) => loadFont(name).font.hasGlyphForCodePoint(codeOf(character)));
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

export function unprintableIn(text: string): string[] {
  const characters = new Set(text.normalize('NFC').replace(INKLESS, '').replace(/\s/g, ''));
  return [...characters].filter((character) => !fontFor(character, 'regular'));
}
