import { randomBytes } from 'node:crypto';
import type { Signer } from '@libpdf/core';
import type { Flat, FlatProblem, ReaderLimits, SealDetails, Source, Task, Unsealed } from '../protocol';
import { Pdf } from './pdf';

const indicesOf = (length: number): number[] => Array.from({ length }, (_, index) => index);

async function open({ bytes, mediaType }: Source, limits: ReaderLimits): Promise<Pdf | FlatProblem> {
  if (mediaType === 'application/pdf') return Pdf.open(bytes);
  if (!mediaType.startsWith('image/')) return 'OTHER_KIND';
  const pictures = await (await import('./bind')).pictured(bytes, mediaType, limits);
  return typeof pictures === 'string' ? 'DAMAGED' : Pdf.open(pictures);
}

function reopen(bytes: Uint8Array): Pdf {
  const pdf = Pdf.open(bytes);
  if (pdf instanceof Pdf) return pdf;
  throw new Error(`A PDF of our own making did not open: ${pdf}`);
}

/** Copies pages into a new document, which leaves the encryption and the form behind. */
async function flatten(source: Source, limits: ReaderLimits): Promise<Flat | FlatProblem> {
  const pdf = await open(source, limits);
  if (!(pdf instanceof Pdf)) return pdf;
  if (pdf.isDynamicForm) return 'DYNAMIC_FORM';
  const indices = source.pages?.map((page) => page - 1) ?? indicesOf(pdf.pageCount);
  if (indices.length > limits.pages) return 'TOO_LARGE';
  if (indices.some((index) => index < 0 || index >= pdf.pageCount)) return 'NO_SUCH_PAGE';
  const flat = Pdf.blank();
  if (!flat.append(pdf, indices)) return 'DAMAGED';
  const shown = indicesOf(flat.pageCount).flatMap((index) => {
    const page = flat.page(index);
    page?.removeAnnotations();
    const found = page?.shown() ?? [];
    page?.close();
    return found;
  });
  return shown.length === indices.length ? { bytes: flat.save(), pages: shown } : 'DAMAGED';
}

/** Adds a PAdES signature over the whole file, with random bytes where the key's answer belongs. */
async function readyToSeal(plain: Uint8Array, { certificate, signatureLength, at }: SealDetails): Promise<Unsealed> {
  const standIn = randomBytes(signatureLength);
  let toSign: Uint8Array = new Uint8Array();
  const signer: Signer = {
    certificate: new Uint8Array(certificate),
    keyType: 'RSA',
    signatureAlgorithm: 'RSASSA-PKCS1-v1_5',
    async sign(data) {
      toSign = data;
      return new Uint8Array(standIn);
    },
  };
  const { PDF } = await import('@libpdf/core');
  const { bytes } = await (await PDF.load(plain)).sign({ signer, fieldName: 'Seal', signingTime: at });
  const signatureAt = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).lastIndexOf(
    standIn.toString('hex').toUpperCase(),
  );
  if (signatureAt < 0) throw new Error('The place for the seal was not found.');
  return { bytes, toSign, signatureAt };
}

/** The document with its marks, then what is enclosed with it, then the rest of the marks' pages. */
export async function stamp(task: Extract<Task, { do: 'stamp' }>, limits: ReaderLimits): Promise<Unsealed> {
  const [document, marks, result] = [reopen(task.bytes), reopen(task.marks.bytes), Pdf.blank()];
  const add = (pdf: Pdf, indices = indicesOf(pdf.pageCount)): void => {
    if (indices.length > 0 && !result.append(pdf, indices)) throw new Error('Pages could not be copied.');
  };
  add(document);
  for (const [at, page] of task.marks.over.entries()) {
    result.replaceWithLayers(page - 1, [
      [document, page - 1],
      [marks, at],
    ]);
  }
  for (const enclosure of task.enclosures) {
    const flat = await flatten(enclosure, limits);
    if (typeof flat === 'string') throw new Error(`An enclosure did not open: ${flat}`);
    add(reopen(flat.bytes));
  }
  add(marks, indicesOf(marks.pageCount).slice(task.marks.over.length));
  return readyToSeal(result.save(), task.seal);
}

/** Also stamps each with its own first page and throws that away, so that what would fail later fails now. */
export async function flattenAndTry(
  task: Extract<Task, { do: 'flatten' }>,
  limits: ReaderLimits,
): Promise<(Flat | FlatProblem)[]> {
  const flats: (Flat | FlatProblem)[] = [];
  for (const source of task.sources) {
    const flat = await flatten(source, limits);
    flats.push(flat);
    if (typeof flat === 'string') continue;
    const first = Pdf.blank();
    first.append(reopen(flat.bytes), [0]);
    const marks = { bytes: first.save(), over: [1] };
    await stamp({ do: 'stamp', bytes: flat.bytes, marks, enclosures: [], seal: task.trial }, limits);
  }
  return flats;
}
