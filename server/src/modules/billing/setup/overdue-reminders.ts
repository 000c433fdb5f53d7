import { LockMode } from '@mikro-orm/core';
import { daysAfter } from '#common/due-dates';
import { daysBetween } from '#common/invoices/ledger';
import { DAY_MS } from '#common/limits';
import { dayOf, hourOf } from '#common/time';
import { addMs } from '../../../platform/clock';
import type { Platform } from '../../../platform/platform';
import { Mail, UNSENT } from '../../mail';
import type { DispatchService } from '../dispatch.service';
import { INVOICE, toClientOf } from '../invoice.email';
import { Invoice, InvoiceStatus } from '../invoice.entity';
import { lockBooks } from '../ledger/locks';
import { reminderDays } from './settings';

const HOURS = { from: 9, until: 17 };

/** Nobody is chased for what has only just reached them, or twice in a row. */
const QUIET_DAYS = 3;

/** One reminder for each step that an invoice passes. Steps that were missed, or came before reminders were on, make one. */
export async function remindOverdue({ db, clock, config }: Platform, dispatches: DispatchService): Promise<void> {
  const now = clock.now();
  const [today, steps] = [dayOf(now), await reminderDays(db.em())];
  if (steps.length === 0 || hourOf(now) < HOURS.from || hourOf(now) >= HOURS.until) return;
  const due = (): object => ({
    status: InvoiceStatus.OPEN,
    remindersOff: false,
    createdAt: { $lte: addMs(now, -QUIET_DAYS * DAY_MS) },
    $or: steps.map((step) => ({ dueOn: { $lte: daysAfter(today, -step) }, remindedAtDays: { $lt: step } })),
  });
  for (const { id } of await db.em().find(Invoice, due(), { fields: ['id'] })) {
    await db.transaction(async (tx) => {
      await lockBooks(tx);
      const invoice = await tx.findOne(Invoice, { id, ...due() }, { lockMode: LockMode.PESSIMISTIC_WRITE });
      if (!invoice || (await tx.count(Mail, { aboutId: id, kind: INVOICE.name, status: UNSENT })) > 0) return;
      const days = daysBetween(invoice.dueOn, today);
      if (invoice.remindedAtDays > 0 && days - invoice.remindedAtDays < QUIET_DAYS) return;
      invoice.remindedAtDays = days;
      const verdict = await toClientOf({ em: tx, production: config.mode === 'production' }, invoice);
      if ('to' in verdict) await dispatches.sendOverdue(tx, await tx.populate(invoice, ['client']));
    });
  }
}
