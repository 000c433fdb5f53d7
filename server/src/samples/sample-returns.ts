import type { EntityManager } from '@mikro-orm/postgresql';
import { partsOf } from '#common/calendar';
import { daysAfter } from '#common/due-dates';
import { DAY_MS } from '#common/limits';
import { incomeKinds, type RepeatingKind } from '#common/returns/kinds';
import { datesOf, frequencyOf, periodAround, type Taxpayer, type Work, yearEnding } from '#common/returns/periods';
import { defaultProfile } from '#common/returns/profile';
import { isFiled, isOpen } from '#common/returns/stages';
import { displayName } from '#common/text';
import { dayOf } from '#common/time';
import type { Client } from '../modules/clients';
import type { Account } from '../modules/identity';
import { ReturnEvent, TaxProfile, TaxReturn } from '../modules/returns';
import { addMs } from '../platform/clock';
import type { SampleClient, SampleReturn } from './practice';
import { sampleId } from './sample-ids';

function workOf({ kind, back = 0 }: SampleReturn, { yearEnd, profile }: Taxpayer, today: string): Work {
  const [year, month] = partsOf(today);
  if (incomeKinds.includes(kind)) return yearEnding(year - Number(month <= 6) - back, kind, yearEnd);
  const around = (day: string): Work =>
    periodAround(day, kind, frequencyOf(kind as RepeatingKind, profile) ?? 'monthly', yearEnd);
  let work = around(today);
  for (let left = back; left > 0; left--) work = around(daysAfter(work.periodStart, -1));
  return work;
}

/** Gives the returns in the sample's order. */
export function writeReturns(
  em: EntityManager,
  client: Client,
  sample: SampleClient,
  staff: Account,
  now: Date,
): TaxReturn[] {
  const [today, { returns = [], profile: facts }] = [dayOf(now), sample];
  const taxpayer = { kind: client.kind, yearEnd: client.yearEnd, profile: { ...defaultProfile, ...facts } };
  // With no `nextOn`, nothing repeats until someone edits it. A new period would pass for a person's own work.
  if (facts) em.create(TaxProfile, { id: sampleId(), client, facts, madeThrough: {} });
  return returns.map((each) => {
    const [{ stage, daysInStage = 0, dueInDays }, work] = [each, workOf(each, taxpayer, today)];
    const stageSince = daysAfter(today, -daysInStage);
    const byHand = dueInDays === undefined ? null : daysAfter(today, dueInDays);
    const taxReturn = em.create(TaxReturn, {
      id: sampleId(),
      client,
      sortName: displayName(client).toLowerCase(),
      ...work,
      ...datesOf(work, taxpayer),
      ...(byHand && { fileBy: byHand, payBy: byHand, fileByOverridden: true, payByOverridden: true }),
      ...(isFiled(stage) && { filedOn: stageSince, confirmation: 'SAMPLE' }),
      taxYear: partsOf(work.periodEnd)[0],
      clientYearEnd: client.yearEnd,
      stage,
      stageSince,
      idleSince: isOpen(stage) && stage !== 'WAITING' ? stageSince : null,
      assignee: client.assignee ?? staff,
    });
    const at = addMs(now, -daysInStage * DAY_MS);
    em.create(ReturnEvent, { id: sampleId(), taxReturn, at, turn: 1, stage, detail: 'A sample' });
    return taxReturn;
  });
}
