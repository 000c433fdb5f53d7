// Controls (PostgreSQL refuses NUL), half surrogate pairs, and the marks that reverse how a name reads.
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/gu;

// Normalising sorts each run of marks, in a time that goes with its square. Unicode's stream-safe format allows 30 (UAX #15).
const PILED_MARKS = /([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu;

/** Typed text as it is stored: composed, trimmed, with its line breaks and tabs but no other control character. */
export function cleanText(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(UNPRINTABLE, (character) => (character === '\n' || character === '\t' ? character : ''))
    .replace(PILED_MARKS, '$1')
    .normalize('NFC')
    .trim();
}

export function cleanLine(text: string): string {
  return cleanText(text).replace(/[\n\t\u2028\u2029]+/g, ' ');
}

/** The form in which searches compare text, so that "releve" finds "Relevé" and "o'neil" finds "O’Neil". */
export function foldForSearch(text: string): string {
  return cleanLine(text).normalize('NFKD').replace(/\p{M}/gu, '').replace(/[‘’ʼ]/g, "'").toLowerCase();
}

/** Text as part of an address: "Côte d’Or" as cote-dor. Empty if it has no Latin letter or digit. */
export const slugOf = (text: string): string =>
  foldForSearch(text)
    .replaceAll("'", '')
    .match(/[a-z\d]+/g)
    ?.join('-') ?? '';

/** "A, B and C". */
export const listed = (items: string[], word = 'and'): string =>
  [items.slice(0, -1).join(', '), ...items.slice(-1)].filter(Boolean).join(` ${word} `);

export function searchWords(search: string): string[] {
  return foldForSearch(search).split(/\s+/).filter(Boolean);
}

/** As `toLocaleString` would, without the tenth of a second that a phone takes to load its locale data. */
export const formatCount = (count: number | bigint): string => String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');

export function plural(count: number, noun: string): string {
  return `${formatCount(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export interface Named {
  email: string;
  firstName?: string | null;
  lastName?: string | null;
  companyName?: string | null;
  /** Set for a client. One that is not a person goes by its company name, and the others are its contact's. */
  kind?: string | null;
}

export function displayName({ firstName, lastName, companyName, email, kind }: Named): string {
  if (kind && kind !== 'PERSON' && companyName) return companyName;
  return [firstName, lastName].filter(Boolean).join(' ') || companyName || email || 'Unnamed client';
}

/** What else tells a person apart, to show under their name: those of these facts that are not that name already. */
export function besideName(person: Named, ...facts: (keyof Named)[]): string {
  return facts
    .map((fact) => person[fact])
    .filter((fact) => fact && fact !== displayName(person))
    .join(' · ');
}

/** A typed code, without its case, spaces, dashes, or the unseen marks that come along when one is pasted. */
export const normaliseCode = (typed: string): string => typed.replace(/[\s\p{Pd}\p{Cf}]/gu, '').toUpperCase();

/** For words that may end in a full stop already, as "Ltd." and "a.m." do. */
export const withStop = (words: string): string => `${words.replace(/\.$/, '')}.`;
