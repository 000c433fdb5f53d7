import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { root } from '../../support/releases';

export const COMMITS = { '0.1.0': '941ee0f' };

/** Makes the folder hold a commit's files, and nothing else. */
export function checkOut(commit: string, folder: string) {
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', commit], { cwd: root, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input });
}

/** The built command of an earlier release, from this repository's history. It is installed and built once. */
export function earlierRelease(version: keyof typeof COMMITS) {
  // Not in node_modules/.cache, where esbuild would ignore its tsconfig.json.
  const folder = join(tmpdir(), `quarter-section-release-${version}`);
  const cli = join(folder, 'dist/server/cli.js');
  if (existsSync(join(folder, 'dist/client.stamp'))) return cli;
  console.log(`  Building release ${version}...`);
  checkOut(COMMITS[version], folder);
  execFileSync(process.execPath, ['server/tools/build.mjs'], { cwd: folder, stdio: ['ignore', 'ignore', 'inherit'] });
  return cli;
}
