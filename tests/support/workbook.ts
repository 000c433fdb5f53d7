import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';

const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

const relations = (list: string[][]) =>
  `<Relationships>${list
    .map(([id, type, target]) => {
      const mode = type === 'hyperlink' ? 'TargetMode="External"' : '';
      return `<Relationship Id="${id}" Type="${RELATIONS}/${type}" Target="${target}" ${mode}/>`;
    })
    .join('')}</Relationships>`;

export const textCells = (...cells: string[]) =>
  cells.map((cell) => `<c t="inlineStr"><is><t>${cell}</t></is></c>`).join('');

export const textRows = (...rows: string[][]) => rows.map((cells) => `<row>${textCells(...cells)}</row>`).join('');

interface SheetXml {
  name?: string;
  state?: string;
  rows: string;
  /** A cell's reference, and where it links to. */
  links?: Record<string, string>;
}

export function zipped(parts: Record<string, string>) {
  const zip = new ZipFile();
  const options = { compressionLevel: 1, mtime: new Date(2026, 0) };
  for (const [path, text] of Object.entries(parts)) zip.addBuffer(Buffer.from(text), path, options);
  zip.end();
  return buffer(zip.outputStream);
}

export function workbookParts(sheets: SheetXml[], sharedStrings: string[] = []) {
  const files: Record<string, string> = {};
  const add = (path: string, xml: string) => (files[path] = xml);
  const tabs = sheets.map(
    ({ name = 'Sheet1', state = 'visible' }, at) => `<sheet name="${name}" state="${state}" r:id="s${at}"/>`,
  );
  add('_rels/.rels', relations([['book', 'officeDocument', 'xl/workbook.xml']]));
  add('xl/workbook.xml', `<workbook xmlns:r="${RELATIONS}"><sheets>${tabs.join('')}</sheets></workbook>`);
  const parts = sheets.map((_, at) => [`s${at}`, 'worksheet', `worksheets/${at}.xml`]);
  add('xl/_rels/workbook.xml.rels', relations([...parts, ['strings', 'sharedStrings', '/xl/sharedStrings.xml']]));
  add('xl/sharedStrings.xml', `<sst>${sharedStrings.map((xml) => `<si>${xml}</si>`).join('')}</sst>`);
  for (const [at, { rows, links = {} }] of sheets.entries()) {
    const anchors = Object.keys(links).map((cell) => `<hyperlink ref="${cell}" r:id="${cell}"/>`);
    const body = `<sheetData>${rows}</sheetData><hyperlinks>${anchors.join('')}</hyperlinks>`;
    add(`xl/worksheets/${at}.xml`, `<worksheet xmlns:r="${RELATIONS}">${body}</worksheet>`);
    const targets = Object.entries(links).map(([cell, target]) => [cell, 'hyperlink', target]);
    add(`xl/worksheets/_rels/${at}.xml.rels`, relations(targets));
  }
  return files;
}

/** An XLSX file from the XML of its rows, so that a test can say exactly what a program wrote. */
export const workbook = (sheets: SheetXml[], sharedStrings?: string[]) => zipped(workbookParts(sheets, sharedStrings));
