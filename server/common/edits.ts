import { keyed, type Line, lineText, mergeLines } from './checklist-lines';
import type { Problem } from './problem';
import { cleanText } from './text';

export const EDIT_CONFLICT = 'EDIT_CONFLICT';

/** One field's text before and after an edit. Null is blank, or not there. */
export interface Change {
  key: string;
  label: string;
  from: string | null;
  to: string | null;
}

/** What a form edits: text fields, and perhaps a checklist, each of whose items counts as a field. */
export type Editable = object & { items?: Line[] };

export interface Edit<Values extends Editable> {
  /** What to call each text field. */
  labels: Record<string, string>;
  /** Gives as text the fields that are not, so that they too can be compared. */
  asText?: (values: Partial<Values>) => object;
  /** What the editor started from. */
  was: Partial<Values>;
  /** What they want. A field that is left out is untouched. */
  mine: Partial<Values>;
  /** What is stored now. */
  theirs: Values;
}

export interface Merged<Values> {
  /** What is stored, with the editor's changes made. */
  values: Values;
  changes: Change[];
  /** Where those changes replace something that the editor has not seen. */
  conflicts: Problem[];
}

const ITEM = 'Item';

function textsOf({ items = [], ...fields }: Editable): Map<string, string | null> {
  const given = Object.entries<string | null | undefined>(fields).filter(([, value]) => value !== undefined);
  return new Map([
    ...given.map(([key, value]) => [key, cleanText(value ?? '') || null] as const),
    ...[...keyed(items)].map(([key, line]) => [key, lineText(line)] as const),
  ]);
}

const quoted = (text: string | null | undefined): string => (text ? `“${text}”` : 'nothing');

export function describeChange({ label, from, to }: Pick<Change, 'label'> & Partial<Change>): string {
  if (!from || !to) return `${label} ${to ? 'added' : 'removed'}: ${quoted(to ?? from)}`;
  return `${label}: ${quoted(from)} to ${quoted(to)}`;
}

const LONG_TEXT = 300;

/** The lines that only the first text has, cut short. */
function linesBeyond(text: string | null, other: string | null): string | null {
  const known = new Set(other?.split('\n'));
  const lines = (text?.split('\n') ?? []).filter((line) => line && !known.has(line)).join(' / ');
  return lines.length > LONG_TEXT ? `${cleanText(lines.slice(0, LONG_TEXT))}…` : lines || null;
}

/** A change to a long text, as only the lines that differ. */
export function narrowed(change: Change): Change {
  const { from, to } = change;
  if (Math.max(from?.length ?? 0, to?.length ?? 0) <= LONG_TEXT) return change;
  const lines = { from: linesBeyond(from, to), to: linesBeyond(to, from) };
  return { ...change, from: lines.from, to: lines.to ?? (lines.from ? null : 'the same lines, rearranged') };
}

function changeInWords(label: string, known: string | null, theirs: string | null): string {
  // A record's id would mean nothing to the reader.
  if (/^[\da-f]{8}-[\da-f]{4}-/.test(theirs ?? known ?? '')) return `changed the ${label.toLowerCase()}`;
  const { from, to } = narrowed({ key: '', label, from: known, to: theirs });
  const field = `the ${label.toLowerCase()}`;
  if (to === theirs) return `changed ${field} to ${quoted(theirs)}`;
  return to ? `put ${quoted(to)} in ${field}` : `took ${quoted(from)} out of ${field}`;
}

/** One problem for each field, which says what someone else made of it, and then `advice`. */
export function conflictsAt(changes: Change[], advice: string, was?: Map<string, string | null>): Problem[] {
  const said = new Map<string, string>();
  for (const { key, label, from: theirs, to: mine } of changes) {
    const field = label === ITEM ? 'items' : key;
    const known = was?.get(key);
    const reworded = known ? `changed ${quoted(known)} to ${quoted(theirs)}` : `put ${quoted(theirs)} on the checklist`;
    const ofItem = theirs ? reworded : `took ${quoted(known ?? mine)} off the checklist`;
    const act = label === ITEM ? ofItem : changeInWords(label, known ?? null, theirs);
    said.set(field, `${said.get(field) ?? ''}Someone else ${act}. `);
  }
  return [...said].map(([field, sentences]) => ({ code: EDIT_CONFLICT, field, message: sentences + advice }));
}

/**
 * A three-way merge, field by field. The server runs it on every save, and a form whenever what is stored changes
 * under it. A change for which `isMeant` is false is not made.
 */
export function mergeEdit<Values extends Editable>(
  { labels, asText, was, mine, theirs }: Edit<Values>,
  isMeant: (change: Change) => boolean = () => true,
): Merged<Values> {
  const texts = (values: Partial<Values>): Map<string, string | null> => textsOf({ ...values, ...asText?.(values) });
  const [before, wanted, stored] = [texts(was), texts(mine), texts(theirs)];
  const fields = Object.keys(labels).filter((key) => wanted.has(key));
  const lines = new Set(mine.items && [theirs.items ?? [], mine.items].flatMap((items) => [...keyed(items).keys()]));
  const changes = [...fields, ...lines]
    .map((key) => ({ key, label: labels[key] ?? ITEM, from: stored.get(key) ?? null, to: wanted.get(key) ?? null }))
    .filter((change) => change.to !== change.from && change.to !== (before.get(change.key) ?? null) && isMeant(change));
  // A field that says the same on both sides stays as typed, so that a form keeps a trailing space.
  const isMine = (key: string): boolean =>
    changes.some((change) => change.key === key) || wanted.get(key) === stored.get(key);
  const unseen = changes.filter(({ key, from }) => from !== (before.get(key) ?? null));
  return {
    values: {
      ...theirs,
      ...Object.fromEntries(Object.entries(mine).filter(([key]) => fields.includes(key) && isMine(key))),
      ...(mine.items && { items: mergeLines(was.items ?? [], mine.items, theirs.items ?? [], isMine) }),
    },
    changes,
    conflicts: conflictsAt(unseen, 'Save again to replace that with yours.', before),
  };
}
