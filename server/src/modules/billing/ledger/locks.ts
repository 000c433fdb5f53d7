import { LockMode } from '@mikro-orm/core';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import { notFound, Refusal } from '../../../platform/refusal';
import { lockClients, scope } from '../../clients';
import { Invoice, InvoiceStatus } from '../invoice.entity';

/** Whatever changes the books starts here, so that numbers and balances are decided one at a time, in any process. */
export async function lockBooks(tx: Transaction): Promise<void> {
  await tx.execute("select pg_advisory_xact_lock(hashtext('billing'))");
}

/** In the order asked for. Their clients are locked first, as a merge does it. */
export async function lockInvoices(tx: Transaction, viewer: Viewer, given: string[]): Promise<Invoice[]> {
  await lockBooks(tx);
  const ids = given.map((id) => idOrNone(id).toLowerCase());
  const where = (): object => ({ id: ids, ...scope(viewer).sees('client') });
  const seen = await tx.find(Invoice, where(), { fields: ['client'], disableIdentityMap: true });
  await lockClients(
    tx,
    seen.flatMap(({ client }) => client?.id ?? []),
  );
  await tx.flush();
  const found = await tx.find(Invoice, where(), {
    lockMode: LockMode.PESSIMISTIC_WRITE,
    orderBy: { id: 'asc' },
    refresh: true,
  });
  await tx.populate(found, ['client']);
  return ids.map((id) => {
    const invoice = found.find((each) => each.id === id);
    if (!invoice) throw notFound('Invoice');
    return invoice;
  });
}

export async function lockInvoice(tx: Transaction, viewer: Viewer, id: string): Promise<Invoice> {
  return (await lockInvoices(tx, viewer, [id]))[0] as Invoice;
}

export function refuseIfVoid({ status, document }: Invoice): void {
  if (status !== InvoiceStatus.VOID) return;
  throw new Refusal({ code: 'INVOICE_VOID', message: `Invoice ${document.number} is void.` });
}
