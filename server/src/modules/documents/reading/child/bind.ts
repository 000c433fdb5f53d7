import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { isTextType } from '#common/file-types';
import type { Part, ReaderLimits } from '../protocol';
import { Pdf } from './pdf';
import { countPages, decode, edit } from './picture';
import { textOf } from './text';

const FONT = createRequire(import.meta.url).resolve('@expo-google-fonts/noto-sans/400Regular/NotoSans_400Regular.ttf');
const LETTER = { short: 612, long: 792 };
const MOST_CHARACTERS = 100_000;

const ONLY_IN_ZIP = 'Download it by itself, or in a ZIP.';
const WHY_NOT = {
  PASSWORD: `It has a password. ${ONLY_IN_ZIP}`,
  DAMAGED: 'It is damaged.',
  TOO_LARGE: `It is too large. ${ONLY_IN_ZIP}`,
  OTHER: `This kind of file cannot go into a PDF. ${ONLY_IN_ZIP}`,
};

function written(text: string, size: number): Promise<Buffer> {
  const pdf = new PdfDocument({ size: 'LETTER', margin: 48, font: FONT });
  pdf.fontSize(size).text(text.replaceAll('\r', '').replaceAll('\t', '    ')).end();
  return buffer(pdf);
}

/** A PDF of a picture file's pages, or why there is none. */
export async function pictured(
  bytes: Uint8Array,
  mediaType: string,
  limits: ReaderLimits,
): Promise<Uint8Array | string> {
  const pdf = new PdfDocument({ autoFirstPage: false });
  for (let index = 0, count = await countPages(bytes, mediaType); index < count; index++) {
    const page = await decode(bytes, mediaType, index, limits);
    if (typeof page === 'string') return WHY_NOT[page];
    const size: [number, number] = page.width > page.height ? [LETTER.long, LETTER.short] : [LETTER.short, LETTER.long];
    const jpeg = await edit(page).jpeg({ quality: 75 }).toBuffer();
    pdf.addPage({ size }).image(jpeg, 0, 0, { fit: size, align: 'center', valign: 'center' });
  }
  pdf.end();
  return buffer(pdf);
}

async function asPdf({ content, mediaType }: Part, limits: ReaderLimits): Promise<Uint8Array | string> {
  if (typeof content === 'string' || mediaType === 'application/pdf') return content;
  if (mediaType.startsWith('image/')) return pictured(content, mediaType, limits);
  const text = isTextType(mediaType) ? await textOf(content, mediaType, MOST_CHARACTERS) : null;
  if (text === null) return WHY_NOT.OTHER;
  return text.length > MOST_CHARACTERS ? WHY_NOT.TOO_LARGE : written(text, 8);
}

/** Returns why not, if it cannot. */
function append(binder: Pdf, bytes: Uint8Array): string | undefined {
  const pdf = Pdf.open(bytes);
  if (!(pdf instanceof Pdf)) return WHY_NOT[pdf];
  const isAdded = binder.append(pdf);
  pdf.close();
  return isAdded ? undefined : WHY_NOT.DAMAGED;
}

/** The parts as one PDF, with a bookmark for each, under one for its group. */
export async function bind(parts: Part[], limits: ReaderLimits): Promise<Uint8Array> {
  const binder = Pdf.blank();
  const groups = new Map<string, number>();
  for (const part of parts) {
    const start = binder.pageCount;
    const source = await asPdf(part, limits);
    const why = typeof source === 'string' ? source : append(binder, source);
    if (why) append(binder, await written(`Not included: ${part.title}\n\n${why}`, 14));
    const group = groups.get(part.group) ?? binder.bookmark(part.group, start);
    groups.set(part.group, group);
    binder.bookmark(why ? `Not included: ${part.title}` : part.title, start, group);
  }
  return binder.save();
}
