import { randomBytes } from 'node:crypto';
import { rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { errorMessage, StartupError } from '../platform/errors';
import { flush } from '../platform/flush';

export type Settings = Record<string, string | undefined>;

/** Node and Compose both read a value in single quotes as it stands. */
function quoted(name: string, value: string): string {
  if (/^[\w%+,./:=@-]*$/.test(value)) return value;
  const mark = ["'", '"'].find((each) => !value.includes(each));
  if (!mark || /[\r\n]/.test(value)) throw new StartupError(`${name} cannot be written to .env. Leave out its quotes.`);
  return mark + value + mark;
}

/** Changes these settings where they stand, adds the new ones, and leaves every other line alone. */
export function withSettings(text: string, changes: Settings): string {
  const lines = text
    ? text.trimEnd().split(/\r?\n/)
    : ['# Keep this file private. docs/configuration.md has every setting.'];
  for (const [name, value] of Object.entries(changes)) {
    const line = `${name}=${quoted(name, value ?? '')}`;
    const at = lines.findLastIndex((each) => new RegExp(`^\\s*(?:export\\s+)?${name}\\s*=`).test(each));
    if (at >= 0) lines[at] = line;
    else if (value) lines.push(line);
  }
  return `${lines.join('\n')}\n`;
}

/** Whole or not at all, since half a .env could be half a master key. Only this user can read it. */
export async function writePrivately(path: string, text: string): Promise<void> {
  const draft = `${path}.${randomBytes(4).toString('hex')}`;
  try {
    await writeFile(draft, text, { mode: 0o600, flush: true });
    await rename(draft, path);
    await flush(dirname(path));
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new StartupError(`Cannot write ${path}: ${errorMessage(error)}.`);
  }
}
