import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';

// Given its own bytes, so that it never looks for them elsewhere.
const wasmBinary = await readFile(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm'));

/** PDFium's C interface, as its `public/*.h` headers describe it. */
export const pdfium: WrappedPdfiumModule = await init({ wasmBinary });
pdfium.PDFiumExt_Init();

/** Asked for at each use, since the memory moves when it grows. */
export const heap = (): Uint8Array => (pdfium.pdfium as unknown as { HEAPU8: Uint8Array }).HEAPU8;

/** What is small is never freed, since the process does one task. */
export const allocate = (bytes: number): number => pdfium.pdfium.wasmExports.malloc(bytes);

/** Copies bytes to where PDFium can read them. */
export function place(bytes: Uint8Array): number {
  const at = allocate(bytes.length);
  heap().set(bytes, at);
  return at;
}

const SCRATCH_BYTES = 8192;
const scratch = allocate(SCRATCH_BYTES);

/** The four floats that a call writes, if it succeeds. */
export function fourFloats(call: (at: number) => boolean): [number, number, number, number] | undefined {
  if (!call(scratch)) return undefined;
  const [a = 0, b = 0, c = 0, d = 0] = new Float32Array(heap().buffer, scratch, 4);
  return [a, b, c, d];
}

/** The UTF-16 text that a call writes. PDFium writes none if it would not fit. */
export function wideText(call: (at: number, room: number) => number): string {
  const length = call(scratch, SCRATCH_BYTES);
  if (length <= 2 || length > SCRATCH_BYTES) return '';
  return Buffer.from(heap().buffer, scratch, length - 2).toString('utf16le');
}
