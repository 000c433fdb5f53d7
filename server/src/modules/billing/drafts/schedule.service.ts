import * as z from 'zod';
import { daysAfter } from '#common/due-dates';
import { firstFrom, firstOfNextMonth, forPeriod, frequencyLabels, nextAfter } from '#common/invoices/recurrence';
import { formatCents } from '#common/money';
import { dayOf, formatDay } from '#common/time';
import { day } from '#common/validation/invoice';
import type { Viewer } from '../../../graphql/context';
import { findPage, type Page, type PageArgs } from '../../../graphql/pagination';
import { addMs } from '../../../platform/clock';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import { type Client, lockClient, refuseIfDeactivated, scope } from '../../clients';
import type { LogoService } from '../../firm';
import type { IssueService } from '../issue.service';
import { lockBooks } from '../ledger/locks';
import { asNow, refuseIfStale, toKeep, totalOf } from './content';
import { type Content, InvoiceDraft, InvoiceSchedule } from './draft.entity';
import { matching } from './draft.service';
import type { InvoiceScheduleSaveInput, ScheduleType, UnsentFilter } from './draft.types';

/** What can be true of only one invoice. */
const ONE_OFF = { invoiceNumber: null, status: null, deposit: null, dueDate: null, issuedOn: null, returnId: null };

const MOST_PAST = 36;

const datesSchema = z.object({ startsOn: day('First date'), endsOn: day('Last date') });

const invalid = (field: string, message: string): Refusal => new Refusal({ code: 'INVALID_INPUT', field, message });

function describe(schedule: InvoiceSchedule): ScheduleType {
  const {
    id,
    client,
    content,
    frequency,
    startsOn,
    atMonthEnd,
    endsOn,
    sends,
    paused,
    nextOn,
    lastBilledOn,
    revision,
  } = schedule;
  const timing = { frequency, startsOn, atMonthEnd, endsOn, nextOn, lastBilledOn };
  return {
    id,
    content: asNow(content, client) as ScheduleType['content'],
    total: totalOf(content),
    ...timing,
    sends,
    paused,
    revision,
  };
}

function contentFor({ content }: InvoiceSchedule, period: string): Content {
  const lines = content.lines?.map((line) => ({ ...line, description: forPeriod(line.description, period) }));
  return { ...content, lines, description: content.description && forPeriod(content.description, period) };
}

/** Recurring invoices. */
export class ScheduleService {
  constructor(
    private readonly platform: Platform,
    private readonly use: { issuing: IssueService; logos: LogoService; audit: AuditService },
  ) {}

  list(viewer: Viewer, filter: UnsentFilter, page: PageArgs): Promise<Page<ScheduleType>> {
    const toNodes = (rows: InvoiceSchedule[]): ScheduleType[] => rows.map(describe);
    const where = [matching(viewer, filter)];
    return findPage<InvoiceSchedule, ScheduleType>(
      this.platform.db.em(),
      InvoiceSchedule,
      { where, sortBy: 'createdAt', populate: ['client'], toNodes },
      page,
    );
  }

  save(viewer: Viewer, input: InvoiceScheduleSaveInput): Promise<ScheduleType> {
    const { frequency, startsOn, sends, content: given } = input;
    const { endsOn } = parseInput(datesSchema, input);
    if (!given.clientId) throw invalid('clientId', 'Choose a client. A recurring invoice cannot go to a bare address.');
    if (endsOn && endsOn < startsOn) throw invalid('endsOn', 'The last date cannot be before the first.');
    return this.platform.db.transaction(async (tx) => {
      await lockBooks(tx);
      const client = await lockClient(tx, await scope(viewer).requireClient(tx, given.clientId ?? null));
      refuseIfDeactivated(client, 'Reactivate them first.');
      const content = toKeep(
        { ...given, ...ONE_OFF, amountDue: given.lines || given.invoiceAmount != null ? null : given.amountDue },
        client,
      );
      const values = { client, content, frequency, startsOn, atMonthEnd: input.atMonthEnd ?? false, endsOn, sends };
      const earlier = input.id ? await this.require(tx, viewer, input.id) : null;
      if (earlier) refuseIfStale(earlier, input.revision, 'recurring invoice');
      const schedule = earlier
        ? Object.assign(earlier, values, { revision: earlier.revision + 1 })
        : tx.create(InvoiceSchedule, { ...values, createdAt: this.platform.clock.now() });
      if (!earlier && input.draftPast) this.draftPast(tx, schedule);
      // A date that is due, and only waits for the next run, is still owed.
      const isDue = earlier?.nextOn && !earlier.paused && firstFrom(schedule, earlier.nextOn) === earlier.nextOn;
      this.plan(schedule, isDue ? earlier.nextOn : null);
      if (!earlier && !schedule.nextOn && !schedule.lastBilledOn)
        throw invalid('endsOn', 'All of its dates have passed.');
      this.note(tx, viewer, schedule, sends ? 'sent' : 'left as a draft');
      return describe(schedule);
    });
  }

  /** Dates that pass during a pause are skipped. */
  pause(viewer: Viewer, { id, paused }: { id: string; paused: boolean }): Promise<ScheduleType> {
    return this.platform.db.transaction(async (tx) => {
      await lockBooks(tx);
      const schedule = await this.require(tx, viewer, id);
      if (schedule.paused === paused) return describe(schedule);
      if (!paused) refuseIfDeactivated(schedule.client, 'Reactivate them first.');
      if (!paused) this.plan(schedule, null);
      schedule.paused = paused;
      this.note(tx, viewer, schedule, paused ? 'paused' : 'resumed');
      return describe(schedule);
    });
  }

  delete(viewer: Viewer, id: string): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      await lockBooks(tx);
      const schedule = await this.require(tx, viewer, id);
      const detail = `${frequencyLabels[schedule.frequency]}, ${formatCents(totalOf(schedule.content))}`;
      this.use.audit.record(tx, 'SCHEDULE_DELETED', viewer, { person: schedule.client, recordId: schedule.id, detail });
      tx.remove(schedule);
    });
  }

  async pauseAllOf(tx: Transaction, client: Client): Promise<void> {
    await tx.nativeUpdate(InvoiceSchedule, { client: client.id }, { paused: true });
  }

  /** Bills every date that has come, the oldest first. One schedule's fault does not hold up the others. */
  async billAllDue(): Promise<void> {
    const { db, log } = this.platform;
    const faulty: string[] = [];
    for (;;) {
      const due = { paused: false, nextOn: { $lte: this.today() }, id: { $nin: faulty } };
      const found = await db.em().findOne(InvoiceSchedule, due, { orderBy: { nextOn: 'asc', createdAt: 'asc' } });
      if (!found) return;
      await db
        .transaction((tx) => this.bill(tx, found))
        .catch((err: unknown) => {
          faulty.push(found.id);
          log.error({ err, scheduleId: found.id }, 'a recurring invoice could not be billed');
        });
    }
  }

  private async bill(tx: Transaction, { id, nextOn: period, client: owner }: InvoiceSchedule): Promise<void> {
    await lockBooks(tx);
    const client = await lockClient(tx, owner.id);
    // Another process may have billed it since it was found.
    const schedule = await tx.findOne(InvoiceSchedule, { id, nextOn: period, paused: false, client });
    if (!schedule || !period) return;
    Object.assign(schedule, { lastBilledOn: period, nextOn: nextAfter(schedule, period) });
    if (!schedule.sends) return void this.leaveDraft(tx, schedule, period);
    const content = asNow(contentFor(schedule, period), client);
    // One that goes late keeps its own date, and still gives the client their full terms.
    const dueDate = period < this.today() ? daysAfter(this.today(), content.termsDays ?? 0) : null;
    const form = { ...content, requestId: `schedule:${id}:${period}`, issuedOn: period, dueDate };
    const logo = content.logoId ? await this.use.logos.find(content.logoId, tx) : null;
    await this.use.issuing.send(tx, null, form, { client, logo, file: null }).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      this.leaveDraft(tx, schedule, period, error.message);
    });
  }

  private draftPast(tx: Transaction, schedule: InvoiceSchedule): void {
    let count = 0;
    for (let period = firstFrom(schedule, ''); period && period < this.today(); period = nextAfter(schedule, period)) {
      if (++count > MOST_PAST)
        throw invalid('startsOn', `That would leave more than ${MOST_PAST} drafts. Choose a later first date.`);
      // A moment apart, so that they list in order.
      this.leaveDraft(tx, schedule, period).updatedAt = addMs(this.platform.clock.now(), count);
      schedule.lastBilledOn = period;
    }
  }

  private leaveDraft(tx: Transaction, schedule: InvoiceSchedule, period: string, why?: string): InvoiceDraft {
    const origin = `Recurring, for ${formatDay(period)}${why ? `. ${why}` : ''}`;
    return tx.create(InvoiceDraft, {
      client: schedule.client,
      content: contentFor(schedule, period),
      origin,
      updatedAt: this.platform.clock.now(),
    });
  }

  /** Never in the past, nor in a month that has been billed, however its day is changed. */
  private plan(schedule: InvoiceSchedule, owed: string | null): void {
    const from = owed && owed < this.today() ? owed : this.today();
    const unbilled = schedule.lastBilledOn ? firstOfNextMonth(schedule.lastBilledOn) : from;
    schedule.nextOn = firstFrom(schedule, unbilled > from ? unbilled : from);
  }

  private async require(tx: Transaction, viewer: Viewer, id: string): Promise<InvoiceSchedule> {
    const schedule = await tx.findOne(InvoiceSchedule, matching(viewer, { id }), { populate: ['client'] });
    if (!schedule) throw notFound('Recurring invoice');
    return schedule;
  }

  private note(
    tx: Transaction,
    viewer: Viewer,
    { id, client, frequency, content }: InvoiceSchedule,
    state: string,
  ): void {
    const detail = `${frequencyLabels[frequency]}, ${formatCents(totalOf(content))}, ${state}`;
    this.use.audit.record(tx, 'SCHEDULE_SAVED', viewer, { person: client, recordId: id, detail });
  }

  private today(): string {
    return dayOf(this.platform.clock.now());
  }
}
