import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import sharp from 'sharp';
import { type ApiClient, USER_ERRORS } from './api-client';
import { newEmail } from './people';

export const INVOICE = `id number status overdue clientEmail description note subtotal taxes { name cents } total
  amountDue issuedOn dueOn paidOn attachmentName attachmentUrl mail { id status lastError }`;

export function invoiceInput(details: object = {}) {
  return {
    requestId: randomUUID(),
    clientName: 'Sample Client',
    clientEmail: newEmail(),
    invoiceAmount: 10_000,
    ...details,
  };
}

export const sendInvoice = (admin: ApiClient, details: object = {}) =>
  admin.mutate('invoiceSend', invoiceInput(details), `invoice { ${INVOICE} }`);

/** A deposit that was refunded, a credit note, a draft and a schedule. */
export async function ledgerRecords(admin: ApiClient, clientId: string, invoiceId: string) {
  const once = (name: string, input: object) => admin.mutate(name, { requestId: randomUUID(), ...input });
  await once('paymentRecord', { clientId, amount: 500 });
  await once('refundRecord', { clientId, amount: 500 });
  await once('creditNoteIssue', { invoiceId, reason: 'Goodwill', lines: [{ description: 'Part', unitPrice: 100 }] });
  const content = { clientId, invoiceAmount: 100 };
  const { draft } = await admin.mutate('invoiceDraftSave', { content }, 'draft { id }');
  const timing = { frequency: 'YEARLY', startsOn: '2099-01-01', sends: false };
  const { schedule } = await admin.mutate('invoiceScheduleSave', { content, ...timing }, 'schedule { id }');
  const { ledgerEntries } = await admin.query(
    `{ ledgerEntries(filter: { invoiceId: "${invoiceId}" }) { nodes { id batchId } } }`,
  );
  const [{ id: entry, batchId: creditNote }] = ledgerEntries.nodes;
  return { entry, creditNote, invoiceDraft: draft.id, invoiceSchedule: schedule.id };
}

export const sampleImage = (width = 300, height = 100, background = '#17453b') =>
  sharp({ create: { width, height, channels: 4, background } });

export async function uploadLogo(admin: ApiClient, bytes?: Buffer, names: object = {}) {
  const mutation = `mutation ($input: LogoUploadInput!) {
    logoUpload(input: $input) { logo { id name fileSize width height isDefault } ${USER_ERRORS} } }`;
  const input = { name: 'Sample logo', filename: 'logo.png', ...names };
  const response = await admin.multipart(mutation, input, bytes ?? (await sampleImage().png().toBuffer()), 'file');
  return (await response.json()).data.logoUpload;
}

let reader: Worker | undefined;

/** A PDF as another program reads it: its text with single spaces, and how far right and down any of it reaches. */
export async function readPdf(bytes: Uint8Array) {
  reader ??= new Worker(new URL('pdf-reader.mjs', import.meta.url), { execArgv: [] });
  reader.unref();
  const { port1: answer, port2: port } = new MessageChannel();
  reader.postMessage({ data: new Uint8Array(bytes), port }, [port]);
  const [{ pages, items, bookmarks, error }] = await once(answer, 'message').finally(() => answer.close());
  if (error) throw new Error(error);
  const inked = items.filter((item) => item.str.trim());
  return {
    pages,
    bookmarks,
    text: items
      .map((item) => item.str + (item.hasEOL ? ' ' : ''))
      .join('')
      .replace(/\s+/g, ' '),
    right: Math.max(...inked.map((item) => item.transform[4] + item.width)),
    lowest: Math.min(...inked.map((item) => item.transform[5])),
  };
}
