export interface Dropped {
  file: File;
  /** From the top of what was dropped, with slashes. */
  path: string;
}

export interface TreeFile extends Dropped {
  taxYear: number | null;
  /** The folders between its client's and itself, but for the year's. */
  within: string;
}

export interface Tree {
  /** By the name of each client's folder. */
  folders: Map<string, TreeFile[]>;
  /** Files that are in no client's folder. */
  loose: string[];
}

// What systems and Office leave in a folder.
const LITTER = /^(?:\.|~\$|thumbs\.db$|desktop\.ini$|__macosx$)/i;

const TAX_WORD = '(?:tax(?:es)?|year|end|fy|ye|t[123]|returns?|personal|corporate)';
const YEAR_FOLDER = new RegExp(
  `^(?:${TAX_WORD}[\\W_]*)*((?:199|20\\d)\\d)(?:-\\d\\d-\\d\\d)?(?:[\\W_]*${TAX_WORD})*$`,
  'i',
);

const yearIn = (folder: string): number | null => Number(YEAR_FOLDER.exec(folder.trim())?.[1]) || null;

/** Clients' folders are those just above the years. With no years, they are the first that differ, or else the top. */
function clientDepth(paths: string[][]): number {
  const votes = new Map<number, number>();
  for (const folders of paths) {
    const at = folders.findIndex((folder, depth) => depth > 0 && yearIn(folder));
    if (at > 0) votes.set(at - 1, (votes.get(at - 1) ?? 0) + 1);
  }
  const [most] = [...votes].sort((a, b) => b[1] - a[1]);
  const hasOneTop = new Set(paths.map(([top]) => top)).size === 1;
  return most?.[0] ?? (hasOneTop && paths.filter(({ length }) => length > 1).length > paths.length / 2 ? 1 : 0);
}

/** Sorts a tree of `Client/Year/…` folders, whether it was dropped by its top or as the clients' folders themselves. */
export function readTree(dropped: Dropped[]): Tree {
  const entries = dropped
    .map((each) => ({
      ...each,
      parts: each.path
        .normalize('NFC')
        .split('/')
        .filter((part) => part && part !== '.'),
    }))
    .filter(({ parts }) => !parts.some((part) => LITTER.test(part)));
  const depth = clientDepth(entries.map(({ parts }) => parts.slice(0, -1)));
  const tree: Tree = { folders: new Map(), loose: [] };
  for (const { file, parts } of entries) {
    const [name, ...below] = parts.slice(depth, -1);
    const path = parts.join('/');
    if (!name) {
      tree.loose.push(path);
      continue;
    }
    const year = below.find(yearIn);
    const files = tree.folders.get(name) ?? [];
    files.push({
      file,
      path,
      taxYear: yearIn(year ?? ''),
      within: below.filter((folder) => folder !== year).join('/'),
    });
    tree.folders.set(name, files);
  }
  return tree;
}
