import { type Findings, NOTHING_FOUND, type ReaderLimits, type Task } from '../protocol';
import { findSlips } from '../slips/find-slips';
import type { Line } from '../slips/line';
import { indexWords } from '../words';
import type { Picture } from './picture';

type Reading = Extract<Task, { do: 'read' }>;

interface Contents extends Pick<Findings, 'problem' | 'partial'> {
  pages: Line[][];
}

const empty = (): Contents => ({ problem: null, partial: false, pages: [] });

// Each engine loads only when it is needed: most PDFs need no OCR, and no photo needs PDFium.
const ocr = async (picture: Picture): Promise<Line[]> => (await import('./ocr/read-lines')).readLines(picture);

async function pdfContents({ bytes, thisYear }: Reading, limits: ReaderLimits): Promise<Contents> {
  const { Pdf } = await import('./pdf');
  const pdf = Pdf.open(bytes);
  if (!(pdf instanceof Pdf)) return { ...empty(), problem: pdf };
  const contents = { ...empty(), partial: pdf.pageCount > limits.pages };
  let picturePages = 0;
  for (let index = 0; index < Math.min(pdf.pageCount, limits.pages); index++) {
    const page = pdf.page(index);
    if (!page) {
      contents.problem = 'DAMAGED';
      continue;
    }
    let lines = page.lines();
    if (page.mayHideText(lines) && !findSlips([lines], thisYear).some((slip) => slip.sure)) {
      if (picturePages++ < limits.picturePages) {
        const { WORKING_PX } = await import('./picture');
        const own = lines.map((line) => ({ ...line, aside: true }));
        lines = [...(await ocr(page.draw(WORKING_PX))), ...own];
      } else contents.partial = true;
    }
    contents.pages.push(lines);
    page.close();
  }
  return contents;
}

async function pictureContents({ bytes, mediaType }: Reading, limits: ReaderLimits): Promise<Contents> {
  const { countPages, decode } = await import('./picture');
  const count = await countPages(bytes, mediaType);
  const contents = { ...empty(), partial: count > limits.picturePages };
  for (let index = 0; index < Math.min(count, limits.picturePages); index++) {
    const page = await decode(bytes, mediaType, index, limits);
    if (page === 'DAMAGED') contents.problem = page;
    else if (page === 'TOO_LARGE') contents.partial = true;
    else contents.pages.push(await ocr(page));
  }
  return contents;
}

export async function readDocument(task: Reading, limits: ReaderLimits): Promise<Findings> {
  const { bytes, mediaType, thisYear } = task;
  if (mediaType !== 'application/pdf' && !mediaType.startsWith('image/')) {
    const text = (await (await import('./text')).textOf(bytes, mediaType, limits.characters)) ?? '';
    const words = indexWords(text.split('\n'), limits.words);
    return { ...NOTHING_FOUND, words, partial: text.length > limits.characters };
  }
  const { pages, ...contents } = await (mediaType === 'application/pdf' ? pdfContents : pictureContents)(task, limits);
  const texts = pages.flat().map((line) => line.text);
  const isOther = (page: Line[]): boolean =>
    page.some((line) => line.confidence) && findSlips([page], thisYear).length === 0;
  const mixed = pages.length > 1 && pages.some(isOther);
  return { ...contents, mixed, slips: findSlips(pages, thisYear), words: indexWords(texts, limits.words) };
}
