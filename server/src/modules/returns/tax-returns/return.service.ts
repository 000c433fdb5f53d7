import { UniqueConstraintViolationException } from '@mikro-orm/core';
import { monthEnd } from '#common/calendar';
import { clientKindLabels } from '#common/clients';
import { describeChange, narrowed } from '#common/edits';
import { fiscalKinds, incomeKinds, incomeReturnOf, type RepeatingKind, returnKinds } from '#common/returns/kinds';
import { frequencyOf, periodEnding, type Taxpayer, type Work, yearEnding } from '#common/returns/periods';
import { isFiled } from '#common/returns/stages';
import { dayOf } from '#common/time';
import { newReturnSchema, type ReturnDetails, returnDetailsSchema, returnLabels } from '#common/validation/returns';
import type { Viewer } from '../../../graphql/context';
import { idOrNone } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput, Refusal } from '../../../platform/refusal';
import type { EditService } from '../../audit';
import { lockClient, refuseIfDeactivated, scope } from '../../clients';
import { invalid } from '../invalid';
import { taxpayerOf } from '../profiles/profile.entity';
import { refuseFilingDate } from './bulk.service';
import { addReturn, lockReturns, record, setPeriod } from './changes';
import { ReturnEvent, TaxReturn } from './return.entity';
import type { ReturnCreateInput, ReturnUpdateInput } from './return.inputs';

export const NO_YEAR_END = 'Its year end is not on its record.';

const alreadyHas = (): Refusal =>
  new Refusal({ code: 'RETURN_EXISTS', message: 'This client already has a return of this kind for this period.' });

/** Only a fiscal year, and the GST periods within one, can end on any day. */
function refuseOddEnd({ kind, periodEnd }: Work): void {
  if (kind === 'GST' || fiscalKinds.includes(kind)) return;
  if ((kind === 'T1' || kind === 'SLIPS') && !periodEnd.endsWith('12-31'))
    throw invalid('periodEnd', 'This kind of return is for a calendar year.');
  if (periodEnd !== monthEnd(periodEnd)) throw invalid('periodEnd', 'Choose the last day of a month.');
}

function workFor(input: ReturnCreateInput, { kind: clientKind, yearEnd, profile }: Taxpayer): Work {
  const [{ kind }, { taxYear, periodEnd }] = [input, parseInput(newReturnSchema, input)];
  if (incomeKinds.includes(kind) && kind !== incomeReturnOf[clientKind])
    throw invalid(
      'kind',
      `A ${clientKindLabels[clientKind].toLowerCase()} does not file a ${returnKinds[kind].label}.`,
    );
  const isYearly = incomeKinds.includes(kind) || kind === 'SLIPS';
  const often = kind === 'BOOKKEEPING' ? null : (input.frequency ?? frequencyOf(kind as RepeatingKind, profile));
  if (kind === 'PAYROLL' && often === 'annual') throw invalid('frequency', 'Payroll is monthly or quarterly.');
  if (periodEnd) return periodEnding(periodEnd, kind, isYearly ? 'annual' : (often ?? 'monthly'));
  if (!isYearly || !taxYear) throw invalid(isYearly ? 'taxYear' : 'periodEnd', 'Choose the period.');
  if (kind === 'T2' && !yearEnd) throw invalid('periodEnd', `${NO_YEAR_END} Add that first.`);
  return yearEnding(taxYear, kind, yearEnd);
}

const given = (details: object): Partial<ReturnDetails> => {
  const checked = parseInput<Partial<ReturnDetails>>(returnDetailsSchema.partial(), details);
  const named = Object.entries(details).flatMap(([key, value]) => (value === undefined ? [] : key));
  return Object.fromEntries(Object.entries(checked).filter(([key]) => named.includes(key)));
};

/** Adding and editing one return. */
export class ReturnService {
  constructor(
    private readonly platform: Platform,
    private readonly edits: EditService,
  ) {}

  create(viewer: Viewer, input: ReturnCreateInput): Promise<string> {
    return this.platform.db.transaction(async (tx) => {
      const client = await lockClient(tx, await scope(viewer).requireClient(tx, input.clientId));
      refuseIfDeactivated(client, 'Reactivate them first.');
      const taxpayer = await taxpayerOf(tx, client);
      const work = workFor(input, taxpayer);
      refuseOddEnd(work);
      if (await tx.count(TaxReturn, { client, kind: work.kind, periodEnd: work.periodEnd })) throw alreadyHas();
      return addReturn({ tx, now: this.platform.clock.now(), actor: viewer }, client, taxpayer, work, 'Added by hand')
        .id;
    });
  }

  /** Giving the period's end, even unchanged, settles a doubt about the client's year end. */
  async update(viewer: Viewer, { id, was, ...input }: ReturnUpdateInput): Promise<void> {
    const mine = given(input);
    const change = this.platform.db.transaction(async (tx) => {
      const [taxReturn] = await lockReturns(tx, { id: idOrNone(id), ...scope(viewer).sees('client') });
      if (!taxReturn) throw notFound('Return');
      const on = { tx, now: this.platform.clock.now(), actor: viewer };
      const { periodEnd, filedOn, confirmation, note, kind, frequency, stage } = taxReturn;
      const edit = {
        labels: returnLabels,
        was: was && given(was),
        mine,
        theirs: { periodEnd, filedOn, confirmation, note },
      };
      const { values, changes } = await this.edits.merge<ReturnDetails>(tx, viewer, taxReturn.id, edit);
      if (!isFiled(stage) && (values.filedOn || values.confirmation))
        throw invalid('filedOn', 'It has not been filed.');
      if (filedOn && !values.filedOn) throw invalid('filedOn', 'Choose a date.');
      if (values.filedOn) refuseFilingDate(values.filedOn, dayOf(on.now));
      await tx.populate(taxReturn, ['client']);
      if (mine.periodEnd) taxReturn.clientYearEnd = taxReturn.client.yearEnd;
      if (values.periodEnd !== periodEnd) {
        const work = periodEnding(values.periodEnd, kind, frequency);
        refuseOddEnd(work);
        setPeriod(on, taxReturn, await taxpayerOf(tx, taxReturn.client), work, 'the period was edited');
      }
      for (const each of changes.filter(({ key }) => key !== 'periodEnd'))
        record(on, taxReturn, describeChange(narrowed(each)));
      Object.assign(taxReturn, values);
    });
    await change.catch((error: unknown) => {
      throw error instanceof UniqueConstraintViolationException ? alreadyHas() : error;
    });
  }

  historyOf(taxReturn: TaxReturn): Promise<ReturnEvent[]> {
    return this.platform.db
      .em()
      .find(ReturnEvent, { taxReturn: taxReturn.id }, { orderBy: { at: 'desc', turn: 'desc' } });
  }
}
