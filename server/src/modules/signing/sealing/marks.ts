import { type Box, boundsOf, boxesOf, capacityInWords, type Drawing } from '#common/signing';
import { COLORS, type Sheet } from '../../../platform/pdf/sheet';
import type { Style } from '../../../platform/pdf/typesetter';
import { momentOf } from './paper';
import { markedPages, type Signature, type Signed } from './signed';

const INK = '#14306e';
// The share of a signature's box that its caption takes.
const CAPTION = 0.22;

/** Sets one line as large as the box allows, with its baseline `foot` of the way up from the bottom. */
function writeIn({ type }: Sheet, text: string, { face, color }: Omit<Style, 'size'>, box: Box, foot = 0.22): void {
  let size = box.height * 0.82;
  while (size > 2 && type.wrap(text, { face, color, size }, box.width).length > 1) size *= 0.93;
  type.write(text, { face, color, size }, box.left, box.top + box.height * (1 - foot));
}

function drawIn({ pdf }: Sheet, drawing: Drawing, box: Box): void {
  const bounds = boundsOf(drawing);
  const scale = Math.min(box.width / bounds.width, box.height / Math.max(bounds.height, 1));
  pdf.save();
  for (const stroke of drawing) {
    for (let at = 0; at < stroke.length; at += 2) {
      const x = box.left + ((stroke[at] ?? 0) - bounds.left) * scale;
      const y = box.top + box.height - (bounds.top + bounds.height - (stroke[at + 1] ?? 0)) * scale;
      // A line to its own start is how the dot of an i is drawn.
      (at === 0 ? pdf.moveTo(x, y) : pdf).lineTo(x, y);
    }
  }
  pdf
    .lineWidth(box.height / 24)
    .lineCap('round')
    .lineJoin('round')
    .stroke(INK)
    .restore();
}

function mark(sheet: Sheet, signer: Signature, client: string, { signature, date }: ReturnType<typeof boxesOf>): void {
  const { evidence, drawing, name, signedAt } = signer;
  if (!evidence || !signedAt) throw new Error(`Signer ${signer.id} has not signed.`);
  const above = { ...signature, height: signature.height * (1 - CAPTION) };
  const below = { ...signature, top: above.top + above.height, height: signature.height * CAPTION };
  const who = [name, capacityInWords(signer, client)].filter(Boolean).join(', ');
  if (drawing) drawIn(sheet, drawing, above);
  else if (evidence.typedName) writeIn(sheet, evidence.typedName, { face: 'serif', color: INK }, above);
  else writeIn(sheet, 'Signed on paper: see the copy that follows', { face: 'regular', color: COLORS.ink }, above);
  writeIn(
    sheet,
    evidence.signedOn ? who : `Signed electronically by ${who}`,
    { face: 'regular', color: COLORS.ink },
    below,
  );
  writeIn(sheet, evidence.signedOn ?? momentOf(signedAt), { face: 'regular', color: INK }, date);
}

/** Adds a clear page for each of `markedPages`, of that page's shown size, with the signatures and their dates. */
export function drawMarks(sheet: Sheet, { signers, request, client }: Signed): void {
  for (const page of markedPages(signers)) {
    const size = request.pageSizes[page - 1];
    if (!size) throw new Error(`There is no page ${page} to sign.`);
    sheet.pdf.addPage({ size: [size.width, size.height], margin: 0 });
    for (const signer of signers) {
      for (const place of signer.places) if (place.page === page) mark(sheet, signer, client, boxesOf(place, size));
    }
  }
}
