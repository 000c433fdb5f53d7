import { ReferenceKind } from '@mikro-orm/core';
import { fiscalKinds } from '#common/returns/kinds';
import { yearEnding } from '#common/returns/periods';
import { allStages, openStages } from '#common/returns/stages';
import { displayName } from '#common/text';
import { dayOf } from '#common/time';
import type { Transaction } from '../../../platform/database';
import { DomainEvent } from '../../../platform/domain-event';
import type { Platform } from '../../../platform/platform';
import type { Actor } from '../../audit';
import { type Client, lockClient, type Merge } from '../../clients';
import type { Account } from '../../identity';
import { taxpayerOf } from '../profiles/profile.entity';
import { lockReturns, moveTo, record, setPeriod } from './changes';
import { IS_OPEN, TaxReturn } from './return.entity';

// As `displayName`.
const NAME = `lower(coalesce(case when c.kind <> 'PERSON' then c.company_name end,
  nullif(concat_ws(' ', c.first_name, c.last_name), ''), c.company_name, nullif(c.email, ''), 'Unnamed client'))`;

const RENAME = `
  update tax_return set sort_name = stale.name from (
    select r.id, ${NAME} as name from tax_return r join client c on c.id = r.client_id
    where r.sort_name <> ${NAME} and (?::uuid is null or c.id = ?) for update of r skip locked) stale
  where tax_return.id = stale.id`;

const OUT_OF_STEP = `
  select distinct c.id from tax_return r join client c on c.id = r.client_id left join account a on a.id = r.assignee_id
  where ${IS_OPEN} and (a.role = 'LIMITED' and c.assignee_id is distinct from a.id
    or r.kind in (?) and r.period_end >= ? and c.year_end is not null and c.year_end is distinct from r.client_year_end)`;

const progressOf = ({ stage }: TaxReturn): number => (stage === 'NOT_FILING' ? -1 : allStages.indexOf(stage));

/** Keeps returns in step with what happens to their clients and to staff. */
export class ReturnUpkeepService {
  /** A merge is making one return of two. What refers to `duplicate` by a foreign key moves by itself afterwards. */
  readonly combining = new DomainEvent<{ kept: TaxReturn; duplicate: TaxReturn }>();

  constructor(private readonly platform: Platform) {}

  /** A year that is still running follows a new year end. One that has ended, or would have, may be right as it is, so staff are asked. */
  async follow(tx: Transaction, client: Client): Promise<void> {
    const open = await lockReturns(tx, { client, stage: openStages });
    await tx.execute(RENAME, [client.id, client.id]);
    if (open.length === 0) return;
    const [on, taxpayer] = [{ tx, now: this.platform.clock.now() }, await taxpayerOf(tx, client)];
    await tx.populate(open, ['assignee']);
    for (const taxReturn of open) {
      const { kind, taxYear, periodEnd, clientYearEnd, assignee } = taxReturn;
      if (assignee?.role === 'LIMITED' && assignee.id !== client.assignee?.id) {
        taxReturn.assignee = client.assignee;
        record(on, taxReturn, `Taken from ${displayName(assignee)}, who no longer sees this client`);
      }
      if (!fiscalKinds.includes(kind) || !client.yearEnd || client.yearEnd === clientYearEnd) continue;
      const work = yearEnding(taxYear, kind, client.yearEnd);
      if (periodEnd < dayOf(on.now) || work.periodEnd < dayOf(on.now)) continue;
      if (await tx.count(TaxReturn, { client, kind, periodEnd: work.periodEnd }))
        taxReturn.clientYearEnd = client.yearEnd;
      else setPeriod(on, taxReturn, taxpayer, work, "the client's year end changed");
    }
  }

  /** For what changes with no event: an import, a client's own profile, an assignment or a role. */
  async followAll(): Promise<void> {
    const { db, clock } = this.platform;
    await db.transaction((tx) => tx.execute(RENAME, [null, null]));
    for (const { id } of await db.em().execute<{ id: string }[]>(OUT_OF_STEP, [fiscalKinds, dayOf(clock.now())]))
      await db.transaction(async (tx) => this.follow(tx, await lockClient(tx, id)));
  }

  /** Bringing the client back reopens nothing. The history says where each return stood. */
  async closeAllOf(tx: Transaction, client: Client, actor: Actor): Promise<void> {
    const on = { tx, now: this.platform.clock.now(), actor };
    for (const each of await lockReturns(tx, { client, stage: openStages }))
      moveTo(on, each, 'NOT_FILING', 'The client was deactivated');
  }

  async unassign(tx: Transaction, member: Account): Promise<void> {
    for (const taxReturn of await lockReturns(tx, { assignee: member, stage: openStages })) {
      taxReturn.assignee = null;
      record({ tx, now: this.platform.clock.now() }, taxReturn, `Taken from ${displayName(member)}, who has left`);
    }
  }

  /** Of two returns for one period, the one that has got further stays, with all that hung from either. */
  async makeRoomForMerge(tx: Transaction, merge: Merge): Promise<void> {
    const all = await lockReturns(tx, { client: [merge.kept, merge.duplicate] });
    for (const theirs of all.filter(({ client }) => client === merge.duplicate)) {
      const ours = all.find(
        ({ client, kind, periodEnd }) =>
          client === merge.kept && kind === theirs.kind && periodEnd === theirs.periodEnd,
      );
      if (!ours) continue;
      const [kept, duplicate] = progressOf(theirs) > progressOf(ours) ? [theirs, ours] : [ours, theirs];
      await this.combining.emit(tx, { kept, duplicate });
      kept.assignee ??= duplicate.assignee;
      kept.confirmation ??= kept.filedOn && duplicate.confirmation;
      kept.note = [...new Set([kept.note, duplicate.note])].filter(Boolean).join('\n\n') || null;
      if (!duplicate.checklistOn) kept.checklistOn = null;
      record({ tx, now: this.platform.clock.now() }, kept, "Joined with a merged client's return for the same period");
      await tx.flush();
      await this.repoint(tx, duplicate, kept);
      await tx.nativeDelete(TaxReturn, duplicate.id);
    }
  }

  private async repoint(tx: Transaction, from: TaxReturn, to: TaxReturn): Promise<void> {
    for (const { tableName, relations } of Object.values(tx.getMetadata().getAll())) {
      for (const { kind, targetMeta, fieldNames } of relations) {
        if (!tableName || kind === ReferenceKind.ONE_TO_MANY || targetMeta?.class !== TaxReturn) continue;
        await tx.execute(`update "${tableName}" set "${fieldNames[0]}" = ? where "${fieldNames[0]}" = ?`, [
          to.id,
          from.id,
        ]);
      }
    }
  }
}
