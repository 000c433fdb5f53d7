import { LockMode } from '@mikro-orm/core';
import { displayName, foldForSearch } from '#common/text';
import type { Transaction } from '../../platform/database';
import type { EmailChange } from '../clients';
import type { Account } from '../identity';
import type { MailService } from '../mail';
import { Invoice } from './invoice.entity';

function names(client: Account, { document }: Invoice): boolean {
  const own = [[client.firstName, client.lastName].join(' ').trim(), client.companyName, displayName(client)];
  return own.some((name) => name && foldForSearch(name) === foldForSearch(document.clientName));
}

/**
 * Invoices go by address, and follow a client who had made the old one their own. Otherwise it may be someone else's,
 * and only those made out in this client's name follow. The rest wait for staff.
 */
export async function moveInvoices(
  tx: Transaction,
  mail: MailService,
  { client, oldEmail }: EmailChange,
): Promise<void> {
  const where = { clientEmail: oldEmail, $or: [{ client }, { client: null }] };
  const invoices = await tx.find(Invoice, where, { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' } });
  for (const invoice of invoices) {
    const follows = names(client, invoice) || (client.acceptedAt !== null && !invoice.addressInDoubt);
    tx.assign(invoice, { client: follows ? client : null, addressInDoubt: !follows });
  }
  for (const { id } of invoices) await mail.reconsider(tx, id);
}
