// Installs the programs that the tests run against, or those named. Each suite would do so itself, but CI does it beside other work.
import { findBrowser, findHeadlessShell } from './browser.mjs';
import { findClamd } from './clamd.mjs';
import { findPoppler } from './poppler.mjs';
import { findPostgres } from './postgres.mjs';
import { findSeaweed } from './seaweedfs.mjs';

const peers = {
  postgres: findPostgres,
  browser: findBrowser,
  'headless-shell': findHeadlessShell,
  clamd: findClamd,
  seaweedfs: findSeaweed,
  poppler: findPoppler,
};
const chosen = process.argv.slice(2);
for (const [name, find] of Object.entries(peers)) if (chosen.length === 0 || chosen.includes(name)) await find();
