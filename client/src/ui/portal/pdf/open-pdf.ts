// The viewer is larger than the rest of the app, so it is neither precached nor loaded before it is needed. It is the
// legacy build, since clients' phones can be years behind.
import type * as PdfJs from 'pdfjs-dist';
import viewerUrl from 'pdfjs-dist/legacy/build/pdf.min.mjs?url';
import workerUrl from 'pdfjs-dist/legacy/build/pdf.worker.min.mjs?url';

const OPTIONS = {
  isEvalSupported: false,
  cMapUrl: '/pdf/cmaps/',
  iccUrl: '/pdf/iccs/',
  standardFontDataUrl: '/pdf/standard_fonts/',
  wasmUrl: '/pdf/wasm/',
};

export type PdfFailure = 'no viewer' | 'password' | 'unreadable';

// A browser remembers that a module failed to load, and PDF.js that its worker did. So each new try has its own address.
let failures = 0;

/** The document is freed when `signal` aborts. */
export async function openPdf(bytes: Blob, signal: AbortSignal): Promise<PdfJs.PDFDocumentProxy | PdfFailure> {
  const suffix = failures > 0 ? `?try=${failures}` : '';
  try {
    const viewer: typeof PdfJs = await import(/* @vite-ignore */ viewerUrl + suffix);
    viewer.GlobalWorkerOptions.workerSrc = workerUrl + suffix;
    const data = await bytes.arrayBuffer();
    signal.throwIfAborted();
    const task = viewer.getDocument({ ...OPTIONS, data });
    signal.addEventListener('abort', () => void task.destroy());
    return await task.promise;
  } catch (error) {
    // PDF.js names every fault of a document so.
    const { name } = error as Error;
    if (signal.aborted || name.endsWith('Exception')) return name === 'PasswordException' ? 'password' : 'unreadable';
    failures++;
    return 'no viewer';
  }
}
