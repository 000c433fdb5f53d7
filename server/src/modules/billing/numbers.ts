import type { EntityManager } from '@mikro-orm/postgresql';
import { firm } from '#common/firm/current';
import { Invoice } from './invoice.entity';

const IN_SERIES = `
  select coalesce(max(digits::numeric), 0)::text as highest, count(*)::int as used
  from (select substr(number_key, char_length(?::text) + 1) as digits
    from (select number_key from invoice union all select number_key from retired_invoice_number) used
    where starts_with(number_key, ?)) rest
  where digits ~ '^[0-9]+$'`;

const LOOKS_BACK = 20;

async function seriesOf(em: EntityManager, prefix: string, width: number): Promise<{ next: string; used: number }> {
  const key = prefix.toLowerCase();
  const { highest, used } = await em.execute<{ highest: string; used: number }>(IN_SERIES, [key, key], 'get');
  return { next: prefix + String(BigInt(highest) + 1n).padStart(width, '0'), used };
}

/**
 * One past the highest in the series that was last used. A number that stands alone, such as SMITH-2025, starts no
 * series unless it looks like a counter or the firm has no other.
 */
export async function nextNumber(em: EntityManager): Promise<string> {
  const own = await seriesOf(em, firm.invoicePrefix, 4);
  const options = { orderBy: { createdAt: 'desc' }, limit: LOOKS_BACK, disableIdentityMap: true } as const;
  for (const { document, prefixThen } of await em.find(
    Invoice,
    {},
    { ...options, fields: ['document', 'prefixThen'] },
  )) {
    if ((prefixThen ?? firm.invoicePrefix) !== firm.invoicePrefix) break;
    const [, prefix = '', digits] = /^(.*?)(\d+)$/.exec(document.number) ?? [];
    if (!digits) continue;
    const [typed, usual] = [document.number.toLowerCase(), firm.invoicePrefix.toLowerCase()];
    if (typed.startsWith(usual) && /^\d+$/.test(typed.slice(usual.length))) break;
    const { next, used } = await seriesOf(em, prefix, digits.length);
    if (used > 1 || own.used === 0 || !prefix || digits.startsWith('0')) return next;
  }
  return own.next;
}
