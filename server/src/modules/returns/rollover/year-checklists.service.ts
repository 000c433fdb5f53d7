import { later } from '#common/calendar';
import { daysAfter } from '#common/due-dates';
import { incomeKinds, plainTitle } from '#common/returns/kinds';
import type { Work } from '#common/returns/periods';
import { dayOf } from '#common/time';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { type Client, lockClients } from '../../clients';
import { ClientFile, type DocumentsServices, mayBeOwn, returnYearOf } from '../../documents';
import { yearsOf } from '../documents/slip-items';
import { lockRequest, standingOf } from '../requests/checklist';
import { insertChecklists, type NewChecklist } from '../requests/new-checklists';
import { isDaytime, type RequestNoticeService } from '../requests/request-notice.service';
import { DocumentRequest, RequestState } from '../requests/request.entity';
import { ReturnLink } from '../requests/return-link';
import { lockReturns } from '../tax-returns/changes';
import { TaxReturn } from '../tax-returns/return.entity';
import type { TemplateItem } from '../templates/template.entity';
import type { TemplateService } from '../templates/template.service';
import { nextChecklist, type PastItem } from './next-checklist';

const HELD_AT_ONCE = 50;
const LEAST_NOTICE_DAYS = 14;

const CHECKLISTS = `
  select request.id, request.client_id as "clientId", title, due_on as "dueOn", state, tax_year as "taxYear"
  from document_request request left join tax_return on tax_return.id = tax_return_id
  where request.client_id in (?) and coalesce(tax_year in (?, ?) and kind in (?), due_on between ? and ?) order by due_on`;

const ITEMS = `
  select request_id as "requestId", label, hint, rules, state, accepted_as as "acceptedAs"
  from request_item where request_id in (?) and not hidden order by position`;

interface Earlier extends Pick<DocumentRequest, 'id' | 'title' | 'dueOn' | 'state'> {
  clientId: string;
  taxYear: number | null;
}

export interface Plan {
  lines: TemplateItem[];
  /** A checklist that they already have for the year, with no return. It is used in place of a new one. */
  existing?: Earlier;
}

/** A checklist with no return is taken for a year's only if its title says that it is one. */
function yearOf({ taxYear, title, dueOn }: Earlier): number | null {
  const isYearly = /return|year.?end|\bt[123]\b|\btax/i.test(title) && !/\b[ghp]st\b|payroll/i.test(title);
  return taxYear ?? (isYearly ? yearsOf({ title, dueOn })[0] : null);
}

/** A personal one is due on March 31, or the day that staff chose, and any other 45 days after its year end. */
export function checklistDueOn({ kind, periodEnd }: Work, chosen: string | null, today: string): string {
  if (kind === 'T1' && chosen && chosen >= today) return chosen;
  const usual = kind === 'T1' ? `${Number(periodEnd.slice(0, 4)) + 1}-03-31` : daysAfter(periodEnd, 45);
  return later(usual, daysAfter(today, LEAST_NOTICE_DAYS));
}

function groupedBy<Row>(rows: Row[], keyOf: (row: Row) => string): (key: string) => Row[] {
  const groups = new Map<string, Row[]>();
  for (const row of rows) if (!groups.get(keyOf(row))?.push(row)) groups.set(keyOf(row), [row]);
  return (key) => groups.get(key) ?? [];
}

interface Collaborators extends Pick<DocumentsServices, 'findings'> {
  requestNotices: RequestNoticeService;
  requestTemplates: TemplateService;
}

/** Makes the checklists of a year's income returns. */
export class YearChecklistService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  /** Takes the same few queries for any number of clients. */
  async plan(em: Transaction, clients: Client[], taxYear: number): Promise<(client: Client) => Plan> {
    if (clients.length === 0) return () => ({ lines: [] });
    const [ids, last] = [clients.map(({ id }) => id), taxYear - 1];
    const templates = await this.use.requestTemplates.list(em);
    const earlier = await em.execute<Earlier[]>(CHECKLISTS, [
      ids,
      last,
      taxYear,
      incomeKinds,
      `${last}-01-01`,
      `${taxYear + 1}-12-31`,
    ]);
    const lastIds = earlier.filter((request) => yearOf(request) === last).map(({ id }) => id);
    const items = lastIds.length > 0 ? await em.execute<(PastItem & { requestId: string })[]>(ITEMS, [lastIds]) : [];
    // A scan of slips from several years has no year of its own.
    const read = { owner: ids, state: 'received', reading: { $ne: null }, staffOnly: false, sentBackAt: null } as const;
    const files = await em.find(
      ClientFile,
      { ...read, $or: [{ taxYear: last }, { taxYear: null }] },
      { fields: ['owner', 'reading'], orderBy: { receivedAt: 'asc' }, disableIdentityMap: true },
    );
    const requestsOf = groupedBy(earlier, ({ clientId }) => clientId);
    const itemsOf = groupedBy(items, ({ requestId }) => requestId);
    const filesOf = groupedBy(files, ({ owner }) => owner.id);
    return (client) => {
      const slips = filesOf(client.id)
        .flatMap((file) => this.use.findings.of(file)?.slips ?? [])
        .filter((slip) => returnYearOf(slip) === last && mayBeOwn(slip, client, []));
      const own = requestsOf(client.id);
      return {
        lines: nextChecklist(client, templates, { slips, items: own.flatMap(({ id }) => itemsOf(id)) }),
        existing: own.find((each) => !each.taxYear && each.state !== RequestState.CLOSED && yearOf(each) === taxYear),
      };
    };
  }

  /** For returns of one year that have no checklist, under their locks. One with `checklistOn` still set is held. */
  async give(tx: Transaction, returns: TaxReturn[], taxYear: number): Promise<number> {
    const now = this.platform.clock.now();
    const planFor = await this.plan(
      tx,
      returns.map(({ client }) => client),
      taxYear,
    );
    const drafts: NewChecklist[] = [];
    for (const taxReturn of returns) {
      const { lines, existing } = planFor(taxReturn.client);
      const checklist = existing && (await lockRequest(tx, existing.id, {}));
      if (checklist && !checklist.request.taxReturn) {
        checklist.request.taxReturn = taxReturn;
        new ReturnLink(tx, taxReturn).follow(standingOf(checklist), now);
      } else if (lines.length > 0 && !taxReturn.checklistOn) {
        const dueOn = checklistDueOn(taxReturn, taxReturn.checklistDueOn, dayOf(now));
        drafts.push({
          clientId: taxReturn.client.id,
          taxReturn,
          title: plainTitle(taxReturn),
          note: null,
          dueOn,
          lines,
        });
      }
    }
    const made = await insertChecklists(tx, drafts, now);
    for (const { taxReturn, standing } of made) if (taxReturn) new ReturnLink(tx, taxReturn).follow(standing, now);
    if (made.length > 0) await this.use.requestNotices.wake(tx);
    return made.length;
  }

  /** Those that waited for a year to end. They go by day, since each can buzz a phone. */
  async giveHeld(): Promise<void> {
    const { db, clock } = this.platform;
    const due = { checklistOn: { $lte: dayOf(clock.now()) } };
    for (let more = isDaytime(clock.now()); more;) {
      more = await db.transaction(async (tx) => {
        const next = await tx.find(TaxReturn, due, {
          fields: ['client'],
          limit: HELD_AT_ONCE,
          disableIdentityMap: true,
        });
        if (next.length === 0) return false;
        await lockClients(
          tx,
          next.map(({ client }) => client.id),
        );
        const returns = await lockReturns(tx, { ...due, id: next.map(({ id }) => id) });
        for (const taxReturn of returns) taxReturn.checklistOn = null;
        for (const year of new Set(returns.map(({ taxYear }) => taxYear)))
          await this.give(
            tx,
            returns.filter(({ taxYear }) => taxYear === year),
            year,
          );
        return true;
      });
    }
  }
}
