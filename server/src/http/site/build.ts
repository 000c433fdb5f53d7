import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { PageRenderer, PageShell } from '#common/published';

/** What the client's build leaves for the server. */
export interface Build extends PageShell {
  root: string;
  portal: string;
  /** An SVG, for a firm that has chosen no icon. */
  icon: string;
  /** Loaded for the first page, so that starting the app does not wait for React. */
  renderer: () => Promise<PageRenderer>;
}

export async function openBuild(root: string): Promise<Build> {
  const beside = join(root, '../pages');
  const read = (...path: string[]): Promise<string> => readFile(join(...path), 'utf8');
  const shell: PageShell = JSON.parse(await read(beside, 'shell.json'));
  return {
    ...shell,
    root,
    portal: await read(root, 'portal.html'),
    icon: await read(root, 'icon.svg'),
    renderer: () => import(pathToFileURL(join(beside, 'prerender.mjs')).href),
  };
}
