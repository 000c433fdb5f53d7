import { type ItemRules, rulesInWords } from './returns/questions';
import { cleanLine } from './text';

/** An item of a request's or a template's checklist, as it is edited. */
export interface Line {
  id?: string | null;
  label: string;
  hint?: string | null;
  /** Null for a plain upload. Left out, they stay as they are stored. */
  rules?: ItemRules | null;
}

/** A line is known by its id. A new one, or a template's, has only its label. */
export function keyed<Item extends Line>(lines: Item[]): Map<string, Item> {
  const byKey = new Map<string, Item>();
  for (const line of lines) {
    let key = `item ${line.id ?? cleanLine(line.label)}`;
    while (byKey.has(key)) key += '\t';
    byKey.set(key, line);
  }
  return byKey;
}

/** Never blank, even for a line that has yet to be typed. No label holds a tab, so two lines cannot read alike. */
export function lineText(line: Line): string {
  const rules = rulesInWords(line);
  return (
    [cleanLine(line.label) || '…', cleanLine(line.hint ?? '')].filter(Boolean).join(':\t') + (rules && `\t(${rules})`)
  );
}

/** Gives each line that leaves out its rules those of the stored one. */
export function withStoredRules<Item extends Line>(lines: Item[], stored: Line[]): Item[] {
  const byKey = keyed(stored);
  return [...keyed(lines)].map(([key, line]) =>
    line.rules === undefined ? { ...line, rules: byKey.get(key)?.rules ?? null } : line,
  );
}

/** A new line that is already stored, after a lost reply or by a colleague, takes its id and so is not added twice. */
export function claimLines<Item extends Line>(mine: Item[], theirs: Line[]): Item[] {
  const unclaimed = new Set(theirs.filter(({ id }) => id && !mine.some((line) => line.id === id)));
  return mine.map((line) => {
    const twin = line.id ? undefined : [...unclaimed].find(({ label }) => label === cleanLine(line.label));
    return twin && unclaimed.delete(twin) ? { ...line, id: twin.id } : line;
  });
}

/** Each line from whichever side `isMine` names, in the stored order unless the editor has moved one. */
export function mergeLines(was: Line[], mine: Line[], theirs: Line[], isMine: (key: string) => boolean): Line[] {
  const [before, wanted, stored] = [keyed(was), keyed(mine), keyed(theirs)];
  const lineAt = (key: string): Line | undefined => (isMine(key) ? wanted : stored).get(key);
  const orderOf = (lines: Map<string, Line>): string =>
    [...lines.keys()].filter((key) => before.has(key) && wanted.has(key)).join('\n');
  const [leading, other] = orderOf(before) === orderOf(wanted) ? [stored, wanted] : [wanted, stored];
  const keys = [...leading.keys()];
  // A line that only the other side has goes before the one that follows it there, or else last.
  let next = keys.length;
  for (const key of [...other.keys()].toReversed()) {
    if (keys.includes(key)) next = keys.indexOf(key);
    else keys.splice(next, 0, key);
  }
  return keys.flatMap((key) => lineAt(key) ?? []);
}
