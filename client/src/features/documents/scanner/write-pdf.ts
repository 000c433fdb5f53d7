// A PDF of JPEGs needs five kinds of object (ISO 32000-1, 7.7 and 8.9.5), and a library for it would outweigh the scanner.

export interface PdfPage {
  jpeg: Blob;
  width: number;
  height: number;
  /** Quarter turns, clockwise. */
  turns: number;
}

/** In points: that of letter paper, since a photo does not say how large its page was. */
const LONG_SIDE = 792;

type Parts = (string | Blob)[];

const stream = (entries: string, content: Blob): Parts => [
  `<< ${entries} /Length ${content.size} >>\nstream\n`,
  content,
  '\nendstream',
];

function objectsOf({ jpeg, width, height, turns }: PdfPage, number: number): Parts[] {
  const [across, down] = [width, height].map((side) => ((side * LONG_SIDE) / Math.max(width, height)).toFixed(2));
  const picture = `/Subtype /Image /Width ${width} /Height ${height} /ColorSpace /DeviceRGB /BitsPerComponent 8`;
  return [
    [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${across} ${down}] /Rotate ${(turns % 4) * 90} `,
      `/Contents ${number + 1} 0 R /Resources << /XObject << /Photo ${number + 2} 0 R >> >> >>`,
    ],
    stream('', new Blob([`${across} 0 0 ${down} 0 0 cm /Photo Do`])),
    stream(`/Type /XObject ${picture} /Filter /DCTDecode`, jpeg),
  ];
}

/** It holds the pictures and nothing else: no date, device or place. */
export function writePdf(pages: PdfPage[], name: string): File {
  const numberOf = (index: number): number => 3 + 3 * index;
  const kids = pages.map((_, index) => `${numberOf(index)} 0 R`).join(' ');
  const objects: Parts[] = [
    ['<< /Type /Catalog /Pages 2 0 R >>'],
    [`<< /Type /Pages /Count ${pages.length} /Kids [${kids}] >>`],
    ...pages.flatMap((page, index) => objectsOf(page, numberOf(index))),
  ];
  // The second line tells programs that the file is not text.
  const header = new Blob(['%PDF-1.4\n%âãÏÓ\n']);
  const body = objects.map((parts, index) => new Blob([`${index + 1} 0 obj\n`, ...parts, '\nendobj\n']));
  let [offset, table] = [header.size, `xref\n0 ${body.length + 1}\n0000000000 65535 f \n`];
  for (const { size } of body) {
    table += `${String(offset).padStart(10, '0')} 00000 n \n`;
    offset += size;
  }
  const trailer = `trailer\n<< /Size ${body.length + 1} /Root 1 0 R >>\nstartxref\n${offset}\n%%EOF\n`;
  return new File([header, ...body, table, trailer], name, { type: 'application/pdf' });
}
