import { daysAfter } from '#common/due-dates';
import { formatCents } from '#common/money';
import { plural } from '#common/text';
import { dayOf, formatDay } from '#common/time';
import type { Transaction } from '../../platform/database';
import { creditOf, Invoice, InvoiceStatus } from '../billing';
import { Client } from '../clients';
import { TaxReturn } from '../returns';
import { SignatureRequest, SignatureStatus } from '../signing';
import { ClientRetention } from './retention.entity';
import type { RetentionType } from './retention.types';

const YEARS_KEPT = 6;

/** February 29 gives March 1. */
function yearsKeptFrom(start: string): string {
  const [year, month, day] = start.split('-');
  return daysAfter(`${Number(year) + YEARS_KEPT}-${month}-01`, Number(day) - 1);
}

/** Six years from the day on which they were closed. */
export const usualKeepUntil = (closedAt: Date): string => yearsKeptFrom(dayOf(closedAt));

/** Six years from the last signature or, if that is later, the last filing, which no owner can shorten. Empty if nothing was signed. */
async function signedKeptUntil(em: Transaction, client: Client): Promise<string> {
  const signed = { client, state: [SignatureStatus.SEALING, SignatureStatus.SIGNED] };
  const last = await em.findOne(SignatureRequest, signed, { orderBy: { endedAt: 'desc' } });
  if (!last?.endedAt) return '';
  const filed = await em.findOne(
    TaxReturn,
    { client, filedOn: { $gt: dayOf(last.endedAt) } },
    { orderBy: { filedOn: 'desc' } },
  );
  return yearsKeptFrom(filed?.filedOn ?? dayOf(last.endedAt));
}

/** An invoice that went to a bare address is theirs too, unless another client has that address. */
export async function invoicesOf(em: Transaction, { id, email }: Client): Promise<Invoice[]> {
  const isOwn = email && (await em.count(Client, { email, id: { $ne: id }, mergedInto: null })) === 0;
  const byAddress = isOwn ? [{ client: null, clientEmail: email, addressInDoubt: false }] : [];
  return em.find(Invoice, { $or: [{ client: id }, ...byAddress] }, { orderBy: { createdAt: 'asc' } });
}

/** The review screen and the purge itself both ask this, so they cannot disagree. */
export async function standingOf(em: Transaction, client: Client, now: Date): Promise<RetentionType> {
  const own = await em.findOne(ClientRetention, { client }, { refresh: true });
  const closedAt = client.deactivatedAt;
  const keepUntil = closedAt && (own?.keepUntil ?? usualKeepUntil(closedAt));
  const { holdReason = null, heldAt = null, heldBy = null } = own ?? {};
  async function whyKept(): Promise<string | null> {
    if (holdReason) return 'They are under a legal hold.';
    if (!keepUntil) return 'They are still a client.';
    if (keepUntil > dayOf(now)) return `They are to be kept until ${formatDay(keepUntil)}.`;
    const signedUntil = await signedKeptUntil(em, client);
    if (signedUntil > dayOf(now)) return `What they signed must be kept until ${formatDay(signedUntil)}.`;
    const open = (await invoicesOf(em, client)).filter(({ status }) => status === InvoiceStatus.OPEN).length;
    if (open > 0) return `They have ${plural(open, 'open invoice')}, to be paid, written off or voided first.`;
    const credit = await creditOf(em, client.id);
    return credit > 0 ? `They have ${formatCents(credit)} of credit, to be refunded first.` : null;
  }
  return { id: client.id, client, closedAt, keepUntil, holdReason, heldAt, heldBy, whyKept: await whyKept() };
}
