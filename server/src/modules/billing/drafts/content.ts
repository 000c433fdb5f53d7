import { figuresOf } from '#common/invoices/figures';
import { displayName } from '#common/text';
import { invoiceSchema } from '#common/validation/invoice';
import { parseInput, Refusal } from '../../../platform/refusal';
import type { Client } from '../../clients';
import type { InvoiceContent } from '../invoice.inputs';
import type { Content } from './draft.entity';

/** Checked as an invoice is, so that what is kept can be sent. */
export function toKeep(input: InvoiceContent, client: Client | null): Content {
  const given = { ...input, requestId: 'unsent', clientName: input.clientName ?? (client ? displayName(client) : '') };
  const {
    requestId: _request,
    attachmentId: _attachment,
    clientId: _client,
    ...content
  } = parseInput(invoiceSchema, given);
  return {
    ...content,
    clientName: client && content.clientName === displayName(client) ? '' : content.clientName,
    clientEmail: content.clientEmail === client?.email ? '' : content.clientEmail,
  };
}

/** With the client's name and address as they are now. */
export function asNow(content: Content, client: Client | null): Content & { clientId: string | null } {
  if (!client) return { ...content, clientId: null };
  const [clientName, clientEmail] = [content.clientName || displayName(client), content.clientEmail || client.email];
  return { ...content, clientId: client.id, clientName, clientEmail };
}

export const totalOf = (content: Content): number => figuresOf(content).total;

export function refuseIfStale(stored: { revision: number }, revision: number | null | undefined, what: string): void {
  if (revision == null || revision === stored.revision) return;
  throw new Refusal({
    code: 'EDIT_CONFLICT',
    message: `A colleague has changed this ${what} since you opened it. Nothing of yours was saved or sent.`,
  });
}
