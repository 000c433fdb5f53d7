import type { FilterQuery } from '@mikro-orm/core';
import { incomeKinds, incomeReturnOf, returnTitle } from '#common/returns/kinds';
import { datesOf, type Taxpayer, type Work, yearEnding } from '#common/returns/periods';
import { displayName, plural, searchWords } from '#common/text';
import { returnLimits, rolloverSchema } from '#common/validation/returns';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import { parseInput } from '../../../platform/refusal';
import type { AuditService } from '../../audit';
import { Client, listed, lockClients } from '../../clients';
import { taxpayersOf } from '../profiles/profile.entity';
import { addReturn, assigneeAfter } from '../tax-returns/changes';
import { TaxReturn } from '../tax-returns/return.entity';
import { NO_YEAR_END } from '../tax-returns/return.service';
import type { ReturnSkipped } from '../tax-returns/return.types';
import type { RolloverInput, RolloverPreview, RolloverRunInput, RolloverRunPayload } from './rollover.types';

const PREVIEWED = 25;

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

/** Starts a tax year: an income return for every client who has none for it. */
export class RolloverService {
  /** Emitted for each step, in its transaction, and only for the returns that it made. */
  readonly rolledOver = new DomainEvent<RolledOver>();

  constructor(
    private readonly platform: Platform,
    private readonly use: { audit: AuditService },
  ) {}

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
    const plans = shown.map(({ client, name, work, taxpayer }) => {
      const assignee = assigneeAfter(lastYears.get(client.id), client);
      const { fileBy } = datesOf(work, taxpayer);
      return {
        clientId: client.id,
        name,
        title: returnTitle(work),
        fileBy,
        assigneeName: assignee && displayName(assignee),
      };
    });
    return { toMakeCount: due.length, startedCount: clients.length - due.length - skipped.length, skipped, plans };
  }

  /** One step, under its clients' locks, so that a repeat or a second process finds the returns made. */
  run(actor: Viewer, input: RolloverRunInput): Promise<RolloverRunPayload> {
    const { taxYear } = parseInput(rolloverSchema, input);
    return this.platform.db.transaction(async (tx) => {
      const where = { $and: [...chosenBy(input), { id: { $gt: idOrNone(input.after ?? '') } }] };
      const options = { orderBy: { id: 'asc' }, limit: returnLimits.rolloverStep, disableIdentityMap: true } as const;
      const ids = (await tx.find(Client, where, { ...options, fields: ['id'] })).map(({ id }) => id);
      const clients = (await lockClients(tx, ids)).filter(({ deactivatedAt }) => !deactivatedAt);
      const { due } = await this.sortOut(tx, clients, taxYear);
      const next = ids.length === returnLimits.rolloverStep ? ids.at(-1) : null;
      if (due.length === 0) return { madeCount: 0, next };

      const [on, lastYears] = [{ tx, now: this.platform.clock.now(), actor }, await this.lastYears(tx, due, taxYear)];
      const returns = due.map(({ client, taxpayer, work }) => {
        const lastYear = lastYears.get(client.id) ?? null;
        const taxReturn = addReturn(on, client, taxpayer, work, `Made by starting ${taxYear}`);
        taxReturn.assignee = assigneeAfter(lastYear, client);
        return { taxReturn, lastYear };
      });
      this.use.audit.record(tx, 'YEAR_STARTED', actor, { detail: `${taxYear}: ${plural(due.length, 'return')}` });
      await tx.flush();
      await this.rolledOver.emit(tx, { actor, taxYear, returns });
      return { madeCount: due.length, next };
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
