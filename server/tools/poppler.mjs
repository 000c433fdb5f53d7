// Finds or installs Poppler's programs, with which tests check a seal and look at pages from outside the app.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fail, installDebianPackages, installFromCondaForge, root } from './steps.mjs';

const UNPACKED = join(root, 'node_modules/.cache/poppler');

/** @returns {string | undefined} */
function installed() {
  const folders = [...(process.env.PATH ?? '').split(delimiter), join(UNPACKED, 'bin')];
  return folders.find((folder) => existsSync(join(folder, 'pdfsig')));
}

/** @returns {string} The folder that holds them. */
export function findPoppler() {
  const found =
    installed() ??
    ((installDebianPackages('poppler-utils') || installFromCondaForge('poppler', UNPACKED)) && installed());
  return found || fail("The signing tests need Poppler's pdfsig. Install it, with pdfsig on PATH.");
}
