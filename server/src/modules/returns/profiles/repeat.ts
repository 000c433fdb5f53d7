import { later } from '#common/calendar';
import type { Frequency } from '#common/deadlines';
import { daysAfter } from '#common/due-dates';
import { type RepeatingKind, repeatingKinds } from '#common/returns/kinds';
import { firstPeriod, frequencyOf, periodAround, type Taxpayer, type Work } from '#common/returns/periods';
import { dayOf } from '#common/time';
import type { Client } from '../../clients';
import { addReturn, assigneeAfter, lockReturns, moveTo, type Occasion, setPeriod } from '../tax-returns/changes';
import type { TaxReturn } from '../tax-returns/return.entity';
import { asTaxpayer, type TaxProfile } from './profile.entity';

const HOW = 'Repeats by itself';

/** From a day to the end of its period, so that a change of frequency or of year end leaves no gap. */
const restOf = (day: string, kind: RepeatingKind, frequency: Frequency, { yearEnd }: Taxpayer): Work => ({
  ...periodAround(day, kind, frequency, yearEnd),
  periodStart: day,
});

/**
 * Starts a kind at the oldest period that is not late and that no return covers. A period that is running and untouched
 * is cut again to fit. Gives the last day that is then covered.
 */
function start(on: Occasion, taxpayer: Taxpayer, kind: RepeatingKind, frequency: Frequency, all: TaxReturn[]): string {
  const today = dayOf(on.now);
  const begun = all.filter(({ periodStart }) => periodStart <= today);
  const running = begun.find(({ stage, periodEnd }) => ['WAITING', 'NOT_FILING'].includes(stage) && periodEnd >= today);
  const ends = begun.flatMap((each) => (each === running ? [] : each.periodEnd));
  const covered = ends.reduce(later, daysAfter(firstPeriod(kind, frequency, taxpayer, today).periodStart, -1));
  const work = restOf(daysAfter(covered, 1), kind, frequency, taxpayer);
  if (!running || all.some((each) => each !== running && each.periodEnd === work.periodEnd)) return covered;
  if (running.stage === 'NOT_FILING') moveTo(on, running, 'WAITING', HOW);
  setPeriod(on, running, taxpayer, work, 'the filing details changed');
  return work.periodEnd;
}

/** Makes every period that has begun and has no return. The caller holds the client's lock, so each is made once. */
export async function makePeriods(on: Occasion, client: Client, stored: TaxProfile): Promise<void> {
  const [today, taxpayer] = [dayOf(on.now), asTaxpayer(client, stored.facts)];
  const madeThrough: TaxProfile['madeThrough'] = {};
  for (const kind of repeatingKinds) {
    const frequency = frequencyOf(kind, taxpayer.profile);
    if (!frequency) continue;
    const all = await lockReturns(on.tx, { client, kind });
    const last = all.toSorted((a, b) => a.periodEnd.localeCompare(b.periodEnd)).at(-1);
    let through = stored.madeThrough[kind] ?? start(on, taxpayer, kind, frequency, all);
    while (through < today) {
      const work = restOf(daysAfter(through, 1), kind, frequency, taxpayer);
      through = work.periodEnd;
      if (all.some(({ periodEnd }) => periodEnd === through)) continue;
      if (last) await on.tx.populate(last, ['assignee']);
      addReturn({ ...on, actor: null }, client, taxpayer, work, HOW).assignee = assigneeAfter(last, client);
    }
    madeThrough[kind] = through;
  }
  const [soonest] = Object.values(madeThrough).sort();
  Object.assign(stored, { madeThrough, nextOn: soonest ? daysAfter(soonest, 1) : null });
}
