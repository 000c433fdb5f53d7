import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import PdfDocument from 'pdfkit';
import { findPoppler } from '../../server/tools/poppler.mjs';
import type { ApiClient } from './api-client';
import { waitFor } from './wait';

export function drawn(draw: (pdf: PDFKit.PDFDocument) => void, options: PDFKit.PDFDocumentOptions = {}) {
  const pdf = new PdfDocument({ size: 'LETTER', margin: 0, autoFirstPage: false, ...options });
  draw(pdf);
  pdf.end();
  return buffer(pdf);
}

const DECLARATION = `I declare that the information entered here is correct and complete, and fully discloses my income from all
sources. I authorize the electronic filer named below to send my return, and to correct any errors or omissions in it.`;

/** A page that is worded and laid out roughly as an authorization to file is. It is not a CRA form. */
function authorizationPage(
  pdf: PDFKit.PDFDocument,
  form: string,
  period: string,
  fields: Record<string, string>,
  signer = '',
) {
  const put = (text: string, x: number, y: number, size = 9) => pdf.fontSize(size).text(text, x, y, { width: 570 - x });
  pdf.addPage();
  put(`Information Return for Electronic Filing (sample ${form})`, 40, 40, 14);
  put(period, 440, 64);
  put('Part A - Identification', 40, 84, 11);
  for (const [at, [label, value]] of Object.entries(fields).entries()) {
    put(label, 40 + 200 * at, 104, 7);
    put(value, 40 + 200 * at, 114, 11);
  }
  put('Part B - Declaration and authorization', 40, 480, 11);
  put(DECLARATION.replace('\n', ' '), 40, 500);
  pdf.moveTo(40, 600).lineTo(300, 600).moveTo(380, 600).lineTo(560, 600).stroke();
  put('Signature of the taxpayer or of whoever may sign for them', 40, 603, 7);
  put('Date and time', 380, 603, 7);
  put(signer, 40, 630);
}

/** Runs one of Poppler's programs on a PDF, which stands where `-` first does among the arguments. */
function poppler(program: string, bytes: Buffer, ...args: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'poppler-'));
  try {
    writeFileSync(join(folder, 'file.pdf'), bytes);
    const given = args.with(args.indexOf('-'), join(folder, 'file.pdf'));
    return spawnSync(join(findPoppler(), program), given, { maxBuffer: 2 ** 26 }).stdout;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** pdfsig exits with 0 whatever it finds, so its words are the verdict. */
export const sealReport = (bytes: Buffer) => poppler('pdfsig', bytes, '-nocert', '-').toString();

export const isSealed = (bytes: Buffer) => /Total document signed[^]*Signature is Valid/.test(sealReport(bytes));

/** Each page's text, on one line. */
export const pageTexts = (bytes: Buffer) =>
  poppler('pdftotext', bytes, '-raw', '-', '-')
    .toString()
    .split('\f')
    .slice(0, -1)
    .map((page) => page.replace(/\s+/g, ' '));

/** Where a page, drawn as a viewer shows it, has ink of a colour: in points, and with the page's own size. */
export function inkOn(bytes: Buffer, page: number, isInk: (red: number, green: number, blue: number) => boolean) {
  const image = poppler('pdftoppm', bytes, '-cropbox', '-r', '72', '-f', `${page}`, '-l', `${page}`, '-');
  const [header = '', width = 0, height = 0] = /^P6\s(\d+)\s(\d+)\s255\s/.exec(image.toString('latin1', 0, 30)) ?? [];
  const found = { width: +width, height: +height, left: Infinity, top: Infinity, right: -1, bottom: -1 };
  for (let at = 0; at < +width * +height; at++) {
    const from = header.length + 3 * at;
    if (!isInk(image[from]!, image[from + 1]!, image[from + 2]!)) continue;
    const [x, y] = [at % +width, Math.floor(at / +width)];
    Object.assign(found, {
      left: Math.min(found.left, x),
      top: Math.min(found.top, y),
      right: Math.max(found.right, x),
      bottom: y,
    });
  }
  return found;
}

export const requestSignature = (admin: ApiClient, fileId: string, signers: object[], more: object = {}) =>
  admin.mutate(
    'signatureRequestSend',
    {
      fileId,
      requestId: randomUUID(),
      signers: signers.map((signer) => ({ page: 1, x: 0.1, y: 0.7, ...signer })),
      ...more,
    },
    'signatureRequest { id signers { id } }',
  );

export const sign = (person: ApiClient, id: string, more: object = {}) =>
  person.mutate(
    'signatureSign',
    { id, typedName: 'Sample Client', consent: true, password: person.password, ...more },
    'isNew',
  );

const REQUEST = `id title status expiresAt originalId signedFile { id name }
  signers { id name email capacity method signedAt viewedAt declineReason isShutOut identityCheck { method } }`;

export const signatureRequest = async (person: ApiClient, id: string) =>
  (await person.query(`{ signatureRequest(id: "${id}") { ${REQUEST} } }`)).signatureRequest;

export const signatureRequests = async (person: ApiClient, filter: object) =>
  (
    await person.query(
      `query ($filter: SignatureFilter) { signatureRequests(filter: $filter) { nodes { ${REQUEST} } } }`,
      { filter },
    )
  ).signatureRequests.nodes;

/** The cheapest way to a real request, since the server writes the PDF and so need not try it first. */
export async function sendLetter(admin: ApiClient, clientId: string, year = 2026) {
  const { failures } = await admin.mutate(
    'lettersSend',
    { templateId: 'tax-return', year, letters: [{ clientId, fee: 45_000 }] },
    'failures { reason }',
  );
  if (failures.length > 0) throw new Error(failures[0].reason);
  return (await signatureRequests(admin, { clientId }))[0];
}

export const codes = ({ userErrors }) => userErrors.map(({ code }) => code);

export const isRed = (red: number, green: number, blue: number) => red - blue > 100;

export const signingSteps = (admin: () => ApiClient) => ({
  /** Gives a client a file that only staff see. */
  put: async (clientId: string, bytes: Buffer, name = 'Form.pdf') =>
    (await admin().upload(bytes, { clientId, name, staffOnly: true })).file.id,
  /** A request's signed file, once there is one. */
  sealed: async (id: string) =>
    admin().download((await waitFor('the seal', async () => (await signatureRequest(admin(), id)).signedFile)).id),
});

/** A finished return as tax software might print one: a letter, a summary, the return itself, and its authorization. */
export const finishedReturn = (name: string | [first: string, last: string], year: number, letters = 1) =>
  drawn((pdf) => {
    const isPerson = Array.isArray(name);
    for (let page = 0; page < letters; page++) pdf.addPage().text('Please sign the T183 that is enclosed.', 40, 60);
    pdf.addPage().text(`${year} Tax Return Summary`, 40, 40);
    pdf.addPage().text('Every line of the full return', 40, 300);
    if (isPerson) authorizationPage(pdf, 'T183', `Tax year: ${year}`, { 'First name': name[0], 'Last name': name[1] });
    else
      authorizationPage(
        pdf,
        'T183CORP',
        `Tax year-end ${year}-12-31`,
        { 'Name of the corporation': name },
        'Al Sample',
      );
  });

export async function addReturn(admin: ApiClient, clientId: string, kind = 'T1', taxYear = 2025): Promise<string> {
  const { returnId, userErrors } = await admin.mutate('returnCreate', { clientId, kind, taxYear }, 'returnId');
  if (!returnId) throw new Error(userErrors[0].message);
  return returnId;
}

export async function billReturn(admin: ApiClient, clientId: string, returnId: string): Promise<string> {
  const input = { requestId: randomUUID(), clientId, returnId, invoiceAmount: 400 };
  const { invoice, userErrors } = await admin.mutate('invoiceSend', input, 'invoice { id }');
  if (!invoice) throw new Error(userErrors[0].message);
  return invoice.id;
}
