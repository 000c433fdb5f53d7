import { randomBytes } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { ZipFile } from 'yazl';
import { readablePdf } from './sample-files';

const latin1 = (text: string) => Buffer.from(text, 'latin1');
/** For formats that nothing here can write: the real opening bytes, then noise. */
const opening = (text: string) => Buffer.concat([latin1(text), randomBytes(3000)]);

export function zipOf(...entries: [string, Buffer][]) {
  const zip = new ZipFile();
  for (const [path, bytes] of entries) zip.addBuffer(bytes, path);
  zip.end();
  return buffer(zip.outputStream);
}

export const windowsProgram = () => opening('MZ\x90\0\x03\0\0\0');

/** Name, bytes, and the media type that they should be given. */
export async function ordinaryFiles(): Promise<[string, Buffer, string | RegExp][]> {
  const photo = () => sharp({ create: { width: 40, height: 30, channels: 3, background: '#d9a93f' } });
  const pdf = readablePdf('Sample statement');
  const compound = opening('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1');
  const types: [string, Buffer] = ['[Content_Types].xml', latin1('<Types/>')];
  const csv = 'Date;Détail;Montant\r\n2026-01-05;Café;4,50\r\n';
  return [
    ['plain.pdf', pdf, 'application/pdf'],
    ['bytes before the header.pdf', Buffer.concat([latin1('\xef\xbb\xbf\r\n\0\0HTTP/1.1 200 OK\r\n\r\n'), pdf]), /pdf/],
    ['old.doc', compound, 'application/msword'],
    ['really rtf.doc', latin1('{\\rtf1\\ansi Sample}'), 'application/msword'],
    ['old.xls', compound, 'application/vnd.ms-excel'],
    ['excel 2.xls', opening('\x09\0\x04\0\x02\0\x10\0'), 'application/vnd.ms-excel'],
    ['really html.xls', latin1('<html><table><tr><td>4.50</table>'), 'application/vnd.ms-excel'],
    ['letter.docx', await zipOf(types, ['word/document.xml', latin1('<w/>')]), /wordprocessingml/],
    ['types last.xlsx', await zipOf(['xl/media/scan.png', randomBytes(300_000)], types), /spreadsheetml/],
    ['password.docx', compound, /wordprocessingml/],
    ['password.xlsx', compound, /spreadsheetml/],
    ['photo.jpg', await photo().jpeg().toBuffer(), 'image/jpeg'],
    ['photo.jpeg', await photo().jpeg().toBuffer(), 'image/jpeg'],
    ['photo.png', await photo().png().toBuffer(), 'image/png'],
    ['really png.jpg', await photo().png().toBuffer(), 'image/png'],
    ['really webp.jpg', await photo().webp().toBuffer(), 'image/webp'],
    ['really jpeg.heic', await photo().jpeg().toBuffer(), 'image/jpeg'],
    ['IMG_0001.HEIC', opening('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 'image/heic'],
    ['mif1.heic', opening('\0\0\0\x18ftypmif1\0\0\0\0mif1heic'), 'image/heic'],
    ['utf-8.csv', Buffer.from(`\ufeff${csv}`), 'text/csv'],
    ['windows-1252.csv', latin1(`${csv}\x80 \x93quoted\x94`), 'text/csv'],
    ['utf-16.csv', Buffer.from(`\ufeff${csv}`, 'utf16le'), 'text/csv'],
    ['utf-16 big-endian.txt', Buffer.from(`\ufeff${csv}`, 'utf16le').swap16(), 'text/plain'],
    ['starts like a program.csv', latin1('MZ Holdings,100\n'), 'text/csv'],
    ['quotes a pdf.txt', latin1('The bank sent a file that starts %PDF-1.4'), 'text/plain'],
    ['stray zero.csv', latin1('Date,Amount\0\n'), 'text/csv'],
    ['one byte.txt', latin1('7'), 'text/plain'],
  ];
}

export const ordinaryNames = [
  'Relevé de décembre.pdf'.normalize('NFD'),
  'ᓀᐦᐃᔭᐍᐏᐣ 税务 Податки.pdf',
  'كشف حساب.pdf',
  'receipts 👩‍🌾.pdf',
  `${'très long '.repeat(60)}.pdf`,
  'T4 SLIP.PDF',
  'Screenshot at 9.41.07\u202fAM\u00a0 (2).pdf',
  'same.pdf',
  'same.pdf',
  'SAME.pdf',
  'is this right?? :name.pdf',
  'paid $1 and $$ and $&.pdf',
  'back\\slash\\?.pdf',
  '../../up/one.pdf',
  `O'Neil’s "final"; x=1.pdf`,
  '100% %20 %E9_.pdf',
  '<b>bold<b>.pdf',
  'CON.pdf',
  '.pdf',
];
