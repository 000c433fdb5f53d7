import type { FilterQuery } from '@mikro-orm/core';
import { partsOf } from '#common/calendar';
import { daysAfter } from '#common/due-dates';
import { incomeKinds, incomeReturnOf, returnTitle } from '#common/returns/kinds';
import { datesOf, type Taxpayer, type Work, yearEnding } from '#common/returns/periods';
import { isQuestion } from '#common/returns/questions';
import { displayName, plural, searchWords } from '#common/text';
import { dayOf, formatShortDay } from '#common/time';
import { returnLimits, rolloverSchema } from '#common/validation/returns';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import { parseInput } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import { Client, listed, lockClients } from '../../clients';
import { taxpayersOf } from '../profiles/profile.entity';
import { refusePast } from '../requests/send.service';
import { addReturn, assigneeAfter } from '../tax-returns/changes';
import { TaxReturn } from '../tax-returns/return.entity';
import { NO_YEAR_END } from '../tax-returns/return.service';
import type { ReturnSkipped } from '../tax-returns/return.types';
import type {
  RolloverInput,
  RolloverPlan,
  RolloverPreview,
  RolloverRunInput,
  RolloverRunPayload,
} from './rollover.types';
import { checklistDueOn, type Plan, type YearChecklistService } from './year-checklists.service';

const PREVIEWED = 25;

const IS_STARTED = `
  select 2 * (select count(*) from tax_return where tax_year = ? and kind in (?))
    > (select count(*) from client where deactivated_at is null) as started`;

/** One step of a rollover. Each return has its client loaded and locked. */
export interface RolledOver {
  actor: Viewer;
  taxYear: number;
  returns: { taxReturn: TaxReturn; lastYear: TaxReturn | null }[];
}

interface Due {
  client: Client;
  taxpayer: Taxpayer;
  work: Work;
}

function whyNot({ kind, yearEnd, profile }: Taxpayer, taxYear: number): string | null {
  if (profile.incomeReturn === 'no') return 'The firm files no income tax return for them.';
  if (kind === 'PERSON' && profile.dateOfDeath && profile.dateOfDeath < `${taxYear}`)
    return 'They died before the year began.';
  return kind === 'CORPORATION' && !yearEnd ? NO_YEAR_END : null;
}

function chosenBy({ kind, tag }: RolloverInput): FilterQuery<Client>[] {
  const kinds = Object.entries(incomeReturnOf).flatMap(([of, income]) => (!kind || income === kind ? of : []));
  return [
    listed(),
    { deactivatedAt: null, kind: kinds as Client['kind'][] },
    tag ? { tags: { $contains: [tag] } } : {},
  ];
}

/** The day on which a checklist goes, if that is not today. */
const heldUntil = ({ checklists }: RolloverInput, { periodEnd }: Work, today: string): string | null =>
  checklists === 'YEAR_END' && periodEnd > daysAfter(today, 31) ? daysAfter(periodEnd, 1) : null;

function describe(
  input: RolloverInput,
  work: Work,
  { lines, existing }: Plan,
  today: string,
): Pick<RolloverPlan, 'checklist' | 'documents'> {
  if (existing && input.checklists !== 'NONE') return { checklist: `Keeps “${existing.title}”`, documents: [] };
  if (input.checklists === 'NONE' || lines.length === 0) return { checklist: 'None', documents: [] };
  const held = heldUntil(input, work, today);
  const dueOn = formatShortDay(checklistDueOn(work, input.dueOn ?? null, held ?? today));
  const documents = lines.filter((line) => !isQuestion(line) && !line.rules?.showIfKey).map(({ label }) => label);
  return { checklist: `${held ? `Goes on ${formatShortDay(held)}` : 'Goes now'}, due ${dueOn}`, documents };
}

/** Starts a tax year: an income return for every client who has none for it. */
export class RolloverService {
  /** Emitted for each step, in its transaction, and only for the returns that it made. */
  readonly rolledOver = new DomainEvent<RolledOver>();

  constructor(
    private readonly platform: Platform,
    private readonly use: { audit: AuditService; yearChecklists: YearChecklistService },
  ) {}

  /** The year whose season is on or coming, until most clients have its return. Then the one after. */
  async nextYear(): Promise<number> {
    const [year, month] = partsOf(dayOf(this.platform.clock.now()));
    const season = month <= 6 ? year - 1 : year;
    const [row] = await this.platform.db.em().execute<{ started: boolean }[]>(IS_STARTED, [season, incomeKinds]);
    return row?.started ? season + 1 : season;
  }

  async preview(input: RolloverInput, search?: string | null): Promise<RolloverPreview> {
    const [em, { taxYear }] = [this.platform.db.em(), parseInput(rolloverSchema, input)];
    const clients = await em.find(Client, { $and: chosenBy(input) });
    const { due, skipped } = await this.sortOut(em, clients, taxYear);
    const words = searchWords(search ?? '');
    const shown = due
      .filter(({ client }) => words.every((word) => client.searchText.includes(word)))
      .map((each) => ({ ...each, name: displayName(each.client) }))
      .sort((a, b) => a.name.localeCompare(b.name))
      .slice(0, PREVIEWED);
    await em.populate(
      shown.map(({ client }) => client),
      ['assignee'],
    );
    const lastYears = await this.lastYears(em, shown, taxYear);
    const planFor = await this.use.yearChecklists.plan(
      em,
      shown.map(({ client }) => client),
      taxYear,
    );
    const plans = shown.map(({ client, name, work, taxpayer }) => {
      const assignee = assigneeAfter(lastYears.get(client.id), client);
      const { fileBy } = datesOf(work, taxpayer);
      return {
        clientId: client.id,
        name,
        title: returnTitle(work),
        fileBy,
        assigneeName: assignee && displayName(assignee),
        ...describe(input, work, planFor(client), dayOf(this.platform.clock.now())),
      };
    });
    return { toMakeCount: due.length, startedCount: clients.length - due.length - skipped.length, skipped, plans };
  }

  /** One step, under its clients' locks, so that a repeat or a second process finds the returns made. */
  run(actor: Viewer, input: RolloverRunInput): Promise<RolloverRunPayload> {
    const [{ taxYear, dueOn }, today] = [parseInput(rolloverSchema, input), dayOf(this.platform.clock.now())];
    refusePast(dueOn ?? today, today);
    return this.platform.db.transaction(async (tx) => {
      const where = { $and: [...chosenBy(input), { id: { $gt: idOrNone(input.after ?? '') } }] };
      const options = { orderBy: { id: 'asc' }, limit: returnLimits.rolloverStep, disableIdentityMap: true } as const;
      const ids = (await tx.find(Client, where, { ...options, fields: ['id'] })).map(({ id }) => id);
      const clients = (await lockClients(tx, ids)).filter(({ deactivatedAt }) => !deactivatedAt);
      const { due } = await this.sortOut(tx, clients, taxYear);
      const next = ids.length === returnLimits.rolloverStep ? ids.at(-1) : null;
      if (due.length === 0) return { madeCount: 0, sentCount: 0, next };

      const [on, lastYears] = [{ tx, now: this.platform.clock.now(), actor }, await this.lastYears(tx, due, taxYear)];
      const returns = due.map(({ client, taxpayer, work }) => {
        const lastYear = lastYears.get(client.id) ?? null;
        const taxReturn = addReturn(on, client, taxpayer, work, `Made by starting ${taxYear}`);
        taxReturn.assignee = assigneeAfter(lastYear, client);
        Object.assign(taxReturn, { checklistOn: heldUntil(input, work, today), checklistDueOn: dueOn });
        return { taxReturn, lastYear };
      });
      this.use.audit.record(tx, 'YEAR_STARTED', actor, { detail: `${taxYear}: ${plural(due.length, 'return')}` });
      await tx.flush();
      const made = returns.map(({ taxReturn }) => taxReturn);
      const sentCount = input.checklists === 'NONE' ? 0 : await this.use.yearChecklists.give(tx, made, taxYear);
      await this.rolledOver.emit(tx, { actor, taxYear, returns });
      return { madeCount: due.length, sentCount, next };
    });
  }

  private async sortOut(
    em: Transaction,
    clients: Client[],
    taxYear: number,
  ): Promise<{ due: Due[]; skipped: ReturnSkipped[] }> {
    const sql =
      'select client_id as id from tax_return where client_id = any(?::uuid[]) and kind in (?) and tax_year = ?';
    const ids = `{${clients.map(({ id }) => id).join()}}`;
    const started = new Set((await em.execute<{ id: string }[]>(sql, [ids, incomeKinds, taxYear])).map(({ id }) => id));
    const rest = clients.filter(({ id }) => !started.has(id));
    const taxpayerOf = await taxpayersOf(em, rest);
    const [due, skipped]: [Due[], ReturnSkipped[]] = [[], []];
    for (const client of rest) {
      const taxpayer = taxpayerOf(client);
      const reason = whyNot(taxpayer, taxYear);
      if (reason) skipped.push({ name: displayName(client), reason });
      else due.push({ client, taxpayer, work: yearEnding(taxYear, incomeReturnOf[client.kind], client.yearEnd) });
    }
    return { due, skipped };
  }

  private async lastYears(em: Transaction, due: Due[], taxYear: number): Promise<Map<string, TaxReturn>> {
    const where = { client: due.map(({ client }) => client.id), kind: incomeKinds, taxYear: taxYear - 1 };
    const found = await em.find(TaxReturn, where, { populate: ['assignee'], orderBy: { periodEnd: 'asc' } });
    return new Map(found.map((each) => [each.client.id, each]));
  }
}
