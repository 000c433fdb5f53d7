import type { ClientKind } from '#common/clients';
import { daysAfter } from '#common/due-dates';
import { periodLabel, type ReturnKind } from '#common/returns/kinds';
import { instalmentsFrom } from '#common/returns/periods';
import { defaultProfile, type Profile } from '#common/returns/profile';
import { isOpen } from '#common/returns/stages';
import { dayOf } from '#common/time';
import type { Viewer } from '../../../graphql/context';
import type { Platform } from '../../../platform/platform';
import { IS_OPEN } from './return.entity';
import type { OwnPayment, OwnReturn, OwnReturns } from './return.types';

const RECENT_DAYS = 90;
// A year that staff have started early has payments that are no news yet.
const COMING_DAYS = 365;

const PAYMENTS: Partial<Record<ReturnKind, string>> = {
  T1: 'Any income tax owing',
  T2: 'Any corporate tax owing',
  T3: 'Any trust tax owing',
  GST: 'Any GST owing',
  PST: 'Any PST owing',
  PAYROLL: 'Payroll deductions',
};

// One statement, since it is part of every dashboard.
const OWN = `
  select client.id, client.kind, profile.facts, (
      select json_agg(own order by "fileBy", kind) from (
        select id, client_id as "clientId", kind, period_start as "periodStart", period_end as "periodEnd", stage,
          file_by as "fileBy", pay_by as "payBy", filed_on as "filedOn", confirmation, stage_since as "stageSince",
          exists (select from document_request where tax_return_id = tax_return.id) as "isAsked"
        from tax_return where client_id = client.id and stage <> 'NOT_FILING'
          and (${IS_OPEN} or coalesce(filed_on, stage_since) >= ? or pay_by >= ?)) own) as returns
  from client left join tax_profile profile on profile.client_id = client.id where client.id in (?)`;

interface Row {
  id: string;
  kind: ClientKind;
  facts: Partial<Profile> | null;
  returns: (OwnReturn & { payBy: string | null; stageSince: string; isAsked: boolean })[] | null;
}

/** What a login is told of the returns of the clients that it acts for. */
export class OwnReturnsService {
  constructor(private readonly platform: Platform) {}

  async of(viewer: Viewer): Promise<OwnReturns> {
    const { clientIds, isAdmin } = viewer;
    if (isAdmin || clientIds.length === 0) return { returns: [], payments: [] };
    const today = dayOf(this.platform.clock.now());
    const recently = daysAfter(today, -RECENT_DAYS);
    const rows = await this.platform.db.readsFor(viewer).rows<Row>(OWN, [recently, today, clientIds]);
    const all = rows.flatMap(({ returns }) => returns ?? []);
    const balances = all.flatMap(({ clientId, kind, payBy, ...period }): OwnPayment[] =>
      payBy && payBy >= today && payBy <= daysAfter(today, COMING_DAYS)
        ? [{ clientId, dueOn: payBy, title: `${PAYMENTS[kind]}, ${periodLabel(period)}` }]
        : [],
    );
    const instalments = rows.flatMap(({ id: clientId, kind, facts }) =>
      instalmentsFrom(today, { kind, profile: { ...defaultProfile, ...facts } }).map((dueOn) => ({
        clientId,
        dueOn,
        title: 'Income tax instalment',
      })),
    );
    // One whose period is still running is no news until something happens to it.
    const returns = all.filter(({ stage, periodEnd, isAsked, filedOn, stageSince }) =>
      isOpen(stage) ? stage !== 'WAITING' || isAsked || periodEnd <= today : (filedOn ?? stageSince) >= recently,
    );
    return {
      returns: returns.sort(
        (a, b) => Number(isOpen(b.stage)) - Number(isOpen(a.stage)) || a.fileBy.localeCompare(b.fileBy),
      ),
      payments: [...balances, ...instalments].sort((a, b) => a.dueOn.localeCompare(b.dueOn)),
    };
  }
}
