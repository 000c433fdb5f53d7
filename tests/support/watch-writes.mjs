// Loaded into the server with --import. Reports each write to a file, even one with no name, that holds WATCHED_TEXT.
import fs from 'node:fs';
import { open } from 'node:fs/promises';
import { syncBuiltinESMExports } from 'node:module';

const { writeSync } = fs;

function holdsText(value) {
  if (Array.isArray(value)) return value.some(holdsText);
  if (typeof value === 'string') return value.includes(process.env.WATCHED_TEXT);
  if (!ArrayBuffer.isView(value)) return false;
  return Buffer.from(value.buffer, value.byteOffset, value.byteLength).includes(process.env.WATCHED_TEXT);
}

function watch(owner, names) {
  for (const name of names) {
    const original = owner[name];
    owner[name] = function (...args) {
      // The embedded database passes its whole memory, with an offset and a length.
      const [, bytes, offset, length] = args;
      const part = ArrayBuffer.isView(bytes) && typeof length === 'number';
      if (holdsText(part ? bytes.subarray(offset, offset + length) : args)) writeSync(2, `PLAIN TEXT by ${name}\n`);
      return original.apply(this, args);
    };
  }
}

watch(fs, ['write', 'writeSync', 'writev', 'writevSync', 'writeFile', 'writeFileSync', 'appendFile', 'appendFileSync']);
watch(fs.promises, ['writeFile', 'appendFile']);
const handle = await open(process.execPath);
watch(Object.getPrototypeOf(handle), ['write', 'writev', 'writeFile', 'appendFile']);
await handle.close();
syncBuiltinESMExports();
