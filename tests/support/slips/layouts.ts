// Ways of printing a sample slip. Each draws one slip from `top` down, on a Letter page, in points.
import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { FORMS } from './forms';

export interface SampleSlip {
  kind: string;
  taxYear: number;
  issuer?: string;
  recipient?: string;
  french?: boolean;
  /** Varies the figures. */
  seed?: number;
}

/** It passes the check digit, and is the number that the government's own examples use. */
const SAMPLE_SIN = '046 454 286';

const money = (seed: number, french = false) => {
  const text = (((seed * 7919) % 5_000_000) / 100 + 20).toLocaleString('en-CA', {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
  return french ? `${text.replace(',', ' ').replace('.', ',')} $` : text;
};

type Put = (text: string | number, x: number, y: number, size?: number, font?: string, width?: number) => void;
type Pen = { pdf: PDFKit.PDFDocument; put: Put };
type Layout = (pen: Pen, slip: Required<SampleSlip>, top: number) => void;

const BOLD = 'Helvetica-Bold';
const ADDRESS = ['2019 Sample Road', 'Saskatoon SK  S7K 0A1'];
const codeOf = (kind: string) => (kind.startsWith('T') ? kind : '');

/** The label and the value that give the year, which three kinds do not print as a year. */
function dated({ kind, taxYear, french, seed }: Required<SampleSlip>): [string, string] {
  const pick = (english: [string, string], inFrench: [string, string]) => (french ? inFrench : english);
  if (kind === 'T5013')
    return pick(['Fiscal period-end', `${taxYear}-12-31`], ['Exercice se terminant le', `${taxYear}-12-31`]);
  if (kind === 'Donation receipt')
    return pick(['Date of donation', `November 14, ${taxYear}`], ['Date du don', `14 novembre ${taxYear}`]);
  if (kind === 'RRSP receipt' && seed % 2) {
    return pick(
      ['Contribution period', `First 60 days of ${taxYear + 1}`],
      ['Période', `60 premiers jours de ${taxYear + 1}`],
    );
  }
  if (kind === 'RRSP receipt') {
    return pick(
      ['Contribution period', `March 3 to December 31, ${taxYear}`],
      ['Période', `du 3 mars au 31 décembre ${taxYear}`],
    );
  }
  return kind === 'Notice of assessment'
    ? pick(['Tax year', `${taxYear}`], ["Année d'imposition", `${taxYear}`])
    : pick(['Year', `${taxYear}`], ['Année', `${taxYear}`]);
}

const printed = ({ taxYear, french }: Required<SampleSlip>) =>
  french ? `Imprimé le 12 février ${taxYear + 1}` : `Printed February 12, ${taxYear + 1}`;

/** Both languages, in small ruled boxes, as the government prints them. */
const boxed: Layout = ({ pdf, put }, slip, top) => {
  const { title, issuerLabel, recipientLabel, boxes } = FORMS[slip.kind]!;
  const box = (x: number, y: number, width: number, height: number) =>
    pdf
      .rect(x, top + y, width, height)
      .lineWidth(0.5)
      .stroke();
  box(30, 0, 215, 62);
  put(issuerLabel.join(' – '), 33, top + 3, 5.5, undefined, 210);
  put(slip.issuer, 36, top + 22, 10, 'Courier');
  put('100 Example Street', 36, top + 34, 10, 'Courier');
  const [yearLabel, year] = dated({ ...slip, french: false });
  put(yearLabel, 252, top + 24, 6);
  put(dated({ ...slip, french: true })[0], 252, top + 31, 6);
  put(year, year.length > 4 ? 252 : 296, top + (year.length > 4 ? 42 : 26), year.length > 12 ? 7 : 11, 'Courier');
  put('Canada Revenue Agency', 252, top, 6);
  put(codeOf(slip.kind), 450, top - 4, 15, BOLD);
  put(title.join('\n'), 385, top + 14, 8.5, BOLD, 200);
  boxes.forEach(([number, english, french], at) => {
    const [x, y] = [300 + (at % 2) * 148, 84 + Math.floor(at / 2) * 46];
    put(`${english}\n${french}`, x, top + y - 2, 5.5, undefined, 140);
    box(x, y + 18, 135, 16);
    put(number, x + 2, top + y + 23, 7, BOLD);
    put(money(slip.seed + at), x + 60, top + y + 22, 10, 'Courier');
  });
  put("Social insurance number – Numéro d'assurance sociale", 33, top + 82, 5.5);
  put(SAMPLE_SIN, 36, top + 93, 10, 'Courier');
  box(30, 120, 255, 90);
  put(recipientLabel.join(' – '), 33, top + 123, 5.5);
  [slip.recipient.toUpperCase(), ...ADDRESS].forEach((line, at) => put(line, 40, top + 142 + at * 13, 10, 'Courier'));
  put(`${codeOf(slip.kind)} (${(slip.taxYear - 1) % 100})`, 30, top + 232, 6);
};

/** One language, as a list of labels and values, as payroll programs print them. */
const listed: Layout = ({ put }, slip, top) => {
  const { title, issuerLabel, recipientLabel, boxes } = FORMS[slip.kind]!;
  const side = Number(slip.french);
  const short = (label: string) => label.replace(/ and address| et adresse/, '');
  put(`${codeOf(slip.kind)} ${title[side]}`.trim(), 50, top, 13, BOLD, 510);
  const rows = [
    dated(slip),
    [short(issuerLabel[side]!), slip.issuer],
    [short(recipientLabel[side]!), slip.recipient],
    [side ? 'NAS' : 'SIN', SAMPLE_SIN],
  ];
  rows.forEach(([label, value], at) => {
    put(`${label}:`, 50, top + 48 + at * 18, 10);
    put(value!, 290, top + 48 + at * 18, 10, BOLD);
  });
  boxes.forEach((line, at) => {
    put(`${line[0]}  ${line[side + 1]}`.trim(), 50, top + 135 + at * 16, 10);
    put(money(slip.seed + at, slip.french), 440, top + 135 + at * 16, 10);
  });
  put(printed(slip), 50, top + 245, 8);
};

/** A letterhead and a window envelope's address, with no labels on the names, as banks and charities print them. */
const letter: Layout = ({ pdf, put }, slip, top) => {
  const { title, boxes } = FORMS[slip.kind]!;
  const side = Number(slip.french);
  put(slip.issuer, 50, top, 17, 'Times-Bold');
  put('PO Box 100, Regina SK  S4P 0A1', 50, top + 21, 8, 'Times-Roman');
  put(printed(slip), 440, top + 4, 8, 'Times-Roman');
  [slip.recipient, ...ADDRESS].forEach((line, at) => put(line, 70, top + 58 + at * 13, 11, 'Times-Roman'));
  put(codeOf(slip.kind), 330, top + 44, 14, 'Times-Bold');
  put(title[side]!, 330, top + 62, 11, 'Times-Bold', 240);
  put(dated(slip).join(': '), 330, top + 104, 10, 'Times-Roman');
  pdf
    .moveTo(50, top + 130)
    .lineTo(562, top + 130)
    .stroke();
  boxes.forEach((line, at) => {
    put(line[side + 1]!, 50, top + 140 + at * 17, 10, 'Times-Roman');
    put(line[0], 380, top + 140 + at * 17, 10, 'Times-Roman');
    put(money(slip.seed + at, slip.french), 470, top + 140 + at * 17, 10, 'Times-Roman');
  });
};

/** A shaded band with the year in the title, the boxes as columns, and the names at the foot. */
const banded: Layout = ({ pdf, put }, slip, top) => {
  const { title, issuerLabel, recipientLabel, boxes } = FORMS[slip.kind]!;
  const side = Number(slip.french);
  const [label, year] = dated(slip);
  pdf
    .rect(30, top - 6, 552, 44)
    .fill('#dde3e8')
    .fillColor('black');
  put([year.length === 4 && year, codeOf(slip.kind), title[side]].filter(Boolean).join('  '), 40, top, 11, BOLD, 540);
  put(year.length > 4 ? `${label}  ${year}` : printed(slip), 40, top + 22, 8);
  boxes.forEach((line, at) => {
    const x = 36 + (at * 546) / boxes.length;
    put(`${line[0]} ${line[side + 1]}`.trim(), x, top + 56, 7, undefined, 546 / boxes.length - 10);
    put(money(slip.seed + at, slip.french), x, top + 92, 10, BOLD);
  });
  put(recipientLabel[side]!, 40, top + 140, 7);
  [
    slip.recipient.replace(/^(.+) (\S+)$/, (_, given, family) => `${family.toUpperCase()}, ${given}`),
    ...ADDRESS,
  ].forEach((line, at) => put(line, 40, top + 153 + at * 12, 10));
  put(issuerLabel[side]!, 330, top + 140, 7);
  [slip.issuer, '100 Example Street'].forEach((line, at) => put(line, 330, top + 153 + at * 12, 10));
};

/** Centred capitals and dotted leaders in one typewriter face, as an old system prints them. */
const typed: Layout = ({ put }, slip, top) => {
  const { title, recipientLabel, boxes } = FORMS[slip.kind]!;
  const side = Number(slip.french);
  const centred = (text: string, row: number) =>
    put(text.toUpperCase(), 306 - text.length * 3, top + row * 14, 10, 'Courier');
  [slip.issuer, codeOf(slip.kind), title[side]!, dated(slip).join(' ')].forEach(centred);
  put(
    `${recipientLabel[side]!.replace(/ and address| et adresse/, '')}: ${slip.recipient}`.toUpperCase(),
    60,
    top + 84,
    10,
    'Courier',
  );
  put(`${side ? 'NAS' : 'SIN'}: ${SAMPLE_SIN.replaceAll(' ', '-')}`, 60, top + 98, 10, 'Courier');
  boxes.forEach((line, at) =>
    put(
      `${`${line[0]} ${line[side + 1]} `.trimStart().padEnd(62, '.')} ${money(slip.seed + at, slip.french)}`.toUpperCase(),
      60,
      top + 126 + at * 14,
      10,
      'Courier',
    ),
  );
};

export const LAYOUTS = { boxed, listed, letter, banded, typed };

function drawPdf(draw: (pen: Pen) => void, options: PDFKit.PDFDocumentOptions = {}) {
  const pdf = new PdfDocument({ size: 'LETTER', margin: 0, ...options });
  draw({
    pdf,
    put: (text, x, y, size = 10, font = 'Helvetica', width) =>
      void pdf.font(font, size).text(String(text), x, y, { width }),
  });
  pdf.end();
  return buffer(pdf);
}

/** Two slips to a page. */
export function slipsPdf(
  slips: SampleSlip[],
  layout: keyof typeof LAYOUTS = 'listed',
  options: PDFKit.PDFDocumentOptions = {},
) {
  return drawPdf((pen) => {
    slips.forEach((slip, at) => {
      if (at > 0 && at % 2 === 0) pen.pdf.addPage();
      const blank = { issuer: FORMS[slip.kind]!.issuers[0]!, recipient: 'Ann Sample', french: false, seed: 1 };
      LAYOUTS[layout](pen, { ...blank, ...slip }, 50 + (at % 2) * 370);
    });
  }, options);
}

/** A page of lines with bars between them, of which the first is a heading. Two spaces part a label from its figure. */
export function paperPdf(lines: string, year = 2026, seed = 1) {
  return drawPdf(({ put }) =>
    lines.split('|').forEach((line, at) => {
      const [label = '', figure] = line
        .replace('{year}', String(year))
        .replace('{amount}', `$${money(seed + at)}`)
        .split('  ');
      put(label, 60, 70 + at * 24, at === 0 ? 16 : 11, at === 0 ? BOLD : undefined);
      if (figure) put(figure, 420, 70 + at * 24, 11);
    }),
  );
}
