// Loaded into the server, and so into its threads, with --import. Notes in WATCH_REPORT what the embedded database writes
// to its log, and each flush of that, one JSON line each.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

const { openSync, closeSync, writeSync, fsyncSync } = fs;
const report = openSync(process.env.WATCH_REPORT, 'a');
const segments = new Map();
const note = (entry) => writeSync(report, `${JSON.stringify(entry)}\n`);

fs.openSync = (path, ...rest) => {
  const descriptor = openSync(path, ...rest);
  if (/pg_wal.[0-9A-F]{24}$/.test(path)) segments.set(descriptor, path);
  return descriptor;
};
fs.closeSync = (descriptor) => {
  segments.delete(descriptor);
  closeSync(descriptor);
};
fs.writeSync = (descriptor, bytes, ...rest) => {
  const segment = segments.get(descriptor);
  if (segment) note({ segment, wrote: Buffer.from(bytes.subarray(rest[0], rest[0] + rest[1])).toString('latin1') });
  return writeSync(descriptor, bytes, ...rest);
};
fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  if (segments.has(descriptor)) note({ segment: segments.get(descriptor) });
};
syncBuiltinESMExports();
