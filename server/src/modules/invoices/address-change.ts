import { LockMode } from '@mikro-orm/core';
import { displayName, foldForSearch } from '#common/text';
import type { Transaction } from '../../platform/database';
import type { Account } from '../accounts/account.entity';
import { Invoice } from './invoice.entity';

function names(client: Account, { document }: Invoice): boolean {
  const own = [[client.firstName, client.lastName].join(' ').trim(), client.companyName, displayName(client)];
  return own.some((name) => name && foldForSearch(name) === foldForSearch(document.clientName));
}

/**
 * Invoices go by address, and follow a client who had made the old one their own. Otherwise it may be someone else's,
 * and only those made out in this client's name follow. The rest wait for staff. Returns the ids of all of them.
 */
export async function moveInvoices(tx: Transaction, client: Account, oldEmail: string): Promise<string[]> {
  const where = { clientEmail: oldEmail, $or: [{ client }, { client: null }] };
  const invoices = await tx.find(Invoice, where, { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' } });
  for (const invoice of invoices) {
    const follows = names(client, invoice) || (client.acceptedAt !== null && !invoice.addressInDoubt);
    tx.assign(invoice, { client: follows ? client : null, addressInDoubt: !follows });
  }
  return invoices.map(({ id }) => id);
}
