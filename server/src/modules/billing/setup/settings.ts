import { type BillingSettings, daysIn } from '#common/invoices/settings';
import type { Transaction } from '../../../platform/database';
import { BillingSetting } from './setup.entity';

const DEFAULTS: BillingSettings = {
  reminderDays: '',
  salesAccount: '4000',
  badDebtAccount: '6000',
  taxBoth: 'GST/PST SK',
  taxGst: 'GST',
  taxPst: 'PST SK',
  taxNone: 'Exempt',
};

export async function readSettings(em: Transaction): Promise<BillingSettings> {
  const rows = await em.find(BillingSetting, {}, { disableIdentityMap: true });
  return { ...DEFAULTS, ...Object.fromEntries(rows.map(({ name, value }) => [name, value])) };
}

/** Empty while reminders are off. */
export const reminderDays = async (em: Transaction): Promise<number[]> =>
  daysIn((await readSettings(em)).reminderDays) ?? [];
