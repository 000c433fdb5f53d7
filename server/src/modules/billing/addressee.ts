import { LockMode } from '@mikro-orm/core';
import { may } from '#common/permissions';
import { displayName, foldForSearch } from '#common/text';
import type { Viewer } from '../../graphql/context';
import type { Transaction } from '../../platform/database';
import { Refusal } from '../../platform/refusal';
import { Client, type EmailChange, scope } from '../clients';
import type { MailService } from '../mail';
import { Invoice } from './invoice.entity';

export function addressOf({ street, city, province, postalCode }: Client): string {
  const town = [[city, province].filter(Boolean).join(', '), postalCode].filter(Boolean).join(' ');
  return [street, town].filter(Boolean).join('\n');
}

function goesBy(client: Client, billedTo: string): boolean {
  const own = [[client.firstName, client.lastName].join(' ').trim(), client.companyName, displayName(client)];
  return own.some((name) => name && foldForSearch(name) === foldForSearch(billedTo));
}

/**
 * Whose invoice it is, when staff give only an address and a name. Null makes it the bare address's. Among clients who
 * share the address, only the name can settle it.
 */
export async function clientAt(
  tx: Transaction,
  viewer: Viewer,
  email: string,
  billedTo: string,
  field: string,
): Promise<Client | null> {
  const found = await tx.find(Client, { email, mergedInto: null });
  const named = found.length > 1 ? found.filter((client) => goesBy(client, billedTo)) : found;
  const client = named.length === 1 ? named[0] : undefined;
  if (client ? !(await scope(viewer).covers(tx, [client.id])) : !may(viewer, 'everyClient')) {
    throw new Refusal({ code: 'NOT_FOUND', field, message: 'Choose one of your clients.' });
  }
  return client ?? null;
}

/**
 * Invoices that went by address follow a client who had made the old one their own. Otherwise it may be someone else's,
 * and only those made out in this client's name follow. The rest wait for staff.
 */
export async function moveInvoices(
  tx: Transaction,
  mail: MailService,
  { client, oldEmail, wasOwn }: EmailChange,
): Promise<void> {
  const isShared = (await tx.count(Client, { email: oldEmail, id: { $ne: client.id }, mergedInto: null })) > 0;
  const where = { clientEmail: oldEmail, clientWasChosen: false, $or: [{ client }, { client: null }] };
  const invoices = await tx.find(Invoice, where, { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' } });
  for (const invoice of invoices) {
    const isNamed = goesBy(client, invoice.document.clientName);
    if (isShared && !invoice.client && !isNamed) continue;
    const follows = isNamed || (wasOwn && !invoice.addressInDoubt);
    tx.assign(invoice, { client: follows ? client : null, addressInDoubt: !follows });
    await mail.refile(tx, invoice.id, invoice.client?.id ?? null);
  }
}
