import { repeatingKinds } from '#common/returns/kinds';
import { frequencyOf } from '#common/returns/periods';
import { defaultProfile, mergeProfiles, type Profile, profileLabels, profileSchema } from '#common/returns/profile';
import { openStages } from '#common/returns/stages';
import { dayOf } from '#common/time';
import type { Viewer } from '../../../graphql/context';
import { idOrNone, type Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { parseInput } from '../../../platform/refusal';
import type { AuditServices } from '../../audit';
import { Client, lockClient, type Merge, scope } from '../../clients';
import { invalid } from '../invalid';
import { lockReturns, type Occasion, redate } from '../tax-returns/changes';
import { asTaxpayer, TaxProfile, taxpayerOf } from './profile.entity';
import type { TaxProfileUpdateInput } from './profile.types';
import { makePeriods } from './repeat';

const given = (fields: object): Partial<Profile> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined));

/** What the firm files for each client, and the repeating work that follows from it. */
export class ProfileService {
  constructor(
    private readonly platform: Platform,
    private readonly use: AuditServices,
  ) {}

  async find(viewer: Viewer, clientId: string): Promise<Profile | null> {
    const em = this.platform.db.em();
    const client = await em.findOne(Client, { id: idOrNone(clientId), ...scope(viewer).sees('id') });
    return client && (await taxpayerOf(em, client)).profile;
  }

  update(viewer: Viewer, { clientId, was, ...input }: TaxProfileUpdateInput): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      const on = { tx, now: this.platform.clock.now(), actor: viewer };
      const client = await lockClient(tx, await scope(viewer).requireClient(tx, clientId));
      const found = await tx.findOne(TaxProfile, { client });
      const theirs = { ...defaultProfile, ...found?.facts };
      const edit = { labels: profileLabels, was: was ? given(was) : theirs, mine: given(input), theirs };
      const { values, changes } = await this.use.edits.merge<Profile>(tx, viewer, client.id, edit);
      if (changes.length === 0) return;
      const facts = parseInput(profileSchema, values);
      if (facts.dateOfDeath && facts.dateOfDeath > dayOf(on.now))
        throw invalid('dateOfDeath', 'The date of death cannot be after today.');
      this.use.audit.record(tx, 'TAX_PROFILE_CHANGED', viewer, { person: client, changes });
      await this.apply(on, client, found ?? tx.create(TaxProfile, { client, facts: {}, madeThrough: {} }), facts);
    });
  }

  private async apply(on: Occasion, client: Client, stored: TaxProfile, facts: Profile): Promise<void> {
    const before = { ...defaultProfile, ...stored.facts };
    const steady = repeatingKinds.filter((kind) => frequencyOf(kind, before) === frequencyOf(kind, facts));
    const madeThrough = Object.fromEntries(steady.map((kind) => [kind, stored.madeThrough[kind]]));
    Object.assign(stored, { facts, madeThrough, nextOn: dayOf(on.now) });
    for (const taxReturn of await lockReturns(on.tx, { client, stage: openStages }))
      redate(on, taxReturn, asTaxpayer(client, facts), 'the filing details changed');
    if (!client.deactivatedAt) await makePeriods(on, client, stored);
  }

  /** After downtime, every period that was missed is made. */
  async makeDue(): Promise<void> {
    const { db, clock } = this.platform;
    const due = { nextOn: { $lte: dayOf(clock.now()) } };
    const waiting = await db.em().find(TaxProfile, { ...due, client: { deactivatedAt: null } }, { fields: ['client'] });
    for (const {
      client: { id },
    } of waiting) {
      await db.transaction(async (tx) => {
        const client = await lockClient(tx, id);
        const stored = await tx.findOne(TaxProfile, { ...due, client });
        if (stored && !client.deactivatedAt) await makePeriods({ tx, now: clock.now() }, client, stored);
      });
    }
  }

  /** A client who comes back starts afresh, with nothing made for the time between. */
  async pause(tx: Transaction, client: Client): Promise<void> {
    await tx.nativeUpdate(TaxProfile, { client }, { madeThrough: {}, nextOn: dayOf(this.platform.clock.now()) });
  }

  /** A kept client with neither filing details nor returns takes the duplicate's whole. The periods are made once the returns have moved. */
  async makeRoomForMerge(tx: Transaction, { kept, duplicate }: Merge): Promise<void> {
    const [ours, theirs] = [
      await tx.findOne(TaxProfile, { client: kept }),
      await tx.findOne(TaxProfile, { client: duplicate }),
    ];
    const on = { tx, now: this.platform.clock.now() };
    const returns = await lockReturns(tx, { client: [kept, duplicate] });
    const isBlank = !ours && !returns.some(({ client }) => client === kept);
    const facts = isBlank ? { ...theirs?.facts } : mergeProfiles(ours?.facts, theirs?.facts);
    if (theirs) theirs.facts = facts;
    if (ours && theirs) {
      Object.assign(ours, {
        facts,
        madeThrough: { ...theirs.madeThrough, ...ours.madeThrough },
        nextOn: dayOf(on.now),
      });
      tx.remove(theirs);
    }
    for (const taxReturn of returns.filter(({ stage }) => openStages.includes(stage)))
      redate(on, taxReturn, asTaxpayer(kept, facts), 'two clients were merged');
    await tx.flush();
  }
}
