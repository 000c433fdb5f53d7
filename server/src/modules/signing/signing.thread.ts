import { drawCertificate } from './sealing/certificate';
import { drawMarks } from './sealing/marks';
import { drawPdf } from './sealing/paper';
import type { Signed } from './sealing/signed';

export { renderLetter } from './letters/render';

/** A clear page of marks for each page that was signed, and then the certificate. */
export function renderSignatures(signed: Signed): Promise<Buffer> {
  return drawPdf(signed.request.title, (sheet) => {
    drawMarks(sheet, signed);
    drawCertificate(sheet, signed);
  });
}
