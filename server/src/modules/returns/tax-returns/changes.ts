// Every change to a return goes through these, under its row lock, so that each is in its history.
import { type FilterQuery, LockMode } from '@mikro-orm/core';
import { partsOf } from '#common/calendar';
import { daysAfter } from '#common/due-dates';
import { may } from '#common/permissions';
import { periodLabel } from '#common/returns/kinds';
import { datesOf, type Taxpayer, type Work } from '#common/returns/periods';
import { isFiled, isOpen, type Stage } from '#common/returns/stages';
import { displayName, type Named } from '#common/text';
import { dayOf, formatShortDay } from '#common/time';
import type { Transaction } from '../../../platform/database';
import type { Client } from '../../clients';
import { ReturnEvent, TaxReturn } from './return.entity';

/** Where, when and by whom a change is made. */
export interface Occasion {
  tx: Transaction;
  now: Date;
  /** A member of staff. Left out, it happened by itself. */
  actor?: Named | null;
}

/** The plain events. Each moves a return only from these stages, so one that comes late or twice does nothing. */
const MOVES = {
  CHECKLIST_COMPLETE: { from: ['WAITING'], to: 'READY', because: 'The checklist is complete' },
  CHECKLIST_OPEN: { from: ['READY'], to: 'WAITING', because: 'The checklist needs more from the client' },
  SENT_FOR_SIGNING: {
    from: ['WAITING', 'READY', 'PREPARING', 'REVIEW', 'PAYMENT', 'READY_TO_FILE'],
    to: 'SIGNATURE',
    because: 'It was delivered for signing',
  },
  SIGNING_CANCELLED: { from: ['SIGNATURE'], to: 'REVIEW', because: 'The request for a signature was cancelled' },
  SIGNED: { from: ['SIGNATURE'], to: 'PAYMENT', because: 'It has been signed' },
  PAID: { from: ['PAYMENT'], to: 'READY_TO_FILE', because: 'Nothing is owing on it' },
  NOT_INVOICED: { from: ['PAYMENT'], to: 'READY_TO_FILE', because: 'No invoice names it' },
  OWING_AGAIN: { from: ['READY_TO_FILE'], to: 'PAYMENT', because: 'Something is owing on it again' },
  ASSESSMENT_READ: { from: ['FILED'], to: 'ASSESSED', because: 'A document was read as its notice of assessment' },
} satisfies Record<string, { from: Stage[]; to: Stage; because: string }>;

export type PlainEvent = keyof typeof MOVES;

/** In one order, so that two who want several take turns. Take any request's lock first. */
export async function lockReturns(tx: Transaction, where: FilterQuery<TaxReturn>): Promise<TaxReturn[]> {
  await tx.flush();
  return tx.find(TaxReturn, where, { lockMode: LockMode.PESSIMISTIC_WRITE, orderBy: { id: 'asc' }, refresh: true });
}

const turns = new WeakMap<Transaction, number>();

export function record({ tx, now, actor }: Occasion, taxReturn: TaxReturn, detail: string | null, stage?: Stage): void {
  const turn = (turns.get(tx) ?? 0) + 1;
  turns.set(tx, turn);
  tx.create(ReturnEvent, { taxReturn, at: now, turn, actorName: actor ? displayName(actor) : null, stage, detail });
}

export function addReturn(on: Occasion, client: Client, taxpayer: Taxpayer, work: Work, how: string): TaxReturn {
  const taxReturn = on.tx.create(TaxReturn, {
    ...work,
    ...datesOf(work, taxpayer),
    client,
    sortName: displayName(client).toLowerCase(),
    taxYear: partsOf(work.periodEnd)[0],
    clientYearEnd: client.yearEnd,
    stage: 'WAITING',
    stageSince: dayOf(on.now),
    assignee: client.assignee,
  });
  record(on, taxReturn, how, 'WAITING');
  return taxReturn;
}

/** Whoever had the last return, which must have its assignee loaded, if they still see the client. Else the client's own. */
export function assigneeAfter(last: TaxReturn | null | undefined, client: Client): TaxReturn['assignee'] {
  const member = last?.assignee;
  return member && !member.deactivatedAt && may(member, 'everyClient') ? member : client.assignee;
}

export function moveTo(on: Occasion, taxReturn: TaxReturn, stage: Stage, detail: string | null): void {
  const today = dayOf(on.now);
  Object.assign(taxReturn, { stage, stageSince: today, idleSince: isOpen(stage) ? today : null });
  if (!isFiled(stage)) Object.assign(taxReturn, { filedOn: null, confirmation: null });
  if (stage !== 'WAITING') taxReturn.checklistOn = null;
  record(on, taxReturn, detail, stage);
}

/** False if the event does not move a return at this stage. */
export function moveOn(on: Occasion, taxReturn: TaxReturn, event: PlainEvent): boolean {
  const { from, to, because } = MOVES[event];
  const moves = from.some((stage) => stage === taxReturn.stage);
  if (moves) moveTo(on, taxReturn, to, because);
  return moves;
}

export const dateNames = ['fileBy', 'payBy'] as const;

type DateName = (typeof dateNames)[number];

export function setDate(on: Occasion, taxReturn: TaxReturn, name: DateName, day: string | null, why: string): void {
  const before = taxReturn[name];
  if (!day || !before || day === before) return;
  taxReturn[name] = day;
  const moved = `${name === 'fileBy' ? 'File' : 'Pay'} by ${formatShortDay(day)}, not ${formatShortDay(before)}`;
  record(on, taxReturn, `${moved}: ${why}`);
}

/** Works out again each date that staff have not chosen. */
export function redate(on: Occasion, taxReturn: TaxReturn, taxpayer: Taxpayer, why: string): void {
  const dates = datesOf(taxReturn, taxpayer);
  for (const name of dateNames) if (!taxReturn[`${name}Overridden`]) setDate(on, taxReturn, name, dates[name], why);
}

export function setPeriod(on: Occasion, taxReturn: TaxReturn, taxpayer: Taxpayer, work: Work, why: string): void {
  const before = periodLabel(taxReturn);
  Object.assign(taxReturn, work, { taxYear: partsOf(work.periodEnd)[0], clientYearEnd: taxpayer.yearEnd });
  if (taxReturn.checklistOn) taxReturn.checklistOn = daysAfter(work.periodEnd, 1);
  if (periodLabel(work) !== before)
    record(on, taxReturn, `Period changed from ${before} to ${periodLabel(work)}: ${why}`);
  redate(on, taxReturn, taxpayer, why);
}
