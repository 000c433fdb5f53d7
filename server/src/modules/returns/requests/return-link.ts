// A return follows its checklists: it is ready once they need nothing more, and waits again if one does.
import { earlier, later } from '#common/calendar';
import type { Transaction } from '../../../platform/database';
import { lockReturns, moveOn } from '../tax-returns/changes';
import type { TaxReturn } from '../tax-returns/return.entity';
import { ItemState } from './item.entity';
import { RequestState } from './request.entity';

/** What one checklist that is not closed means for its return. */
export interface Standing {
  owes: boolean;
  /** Its due date, while it is the client's to answer. */
  awaitedBy: string | null;
}

const STANDINGS = `
  select case when state = '${RequestState.OPEN}' then due_on::text end as "awaitedBy", exists (
      select from request_item item where request_id = request.id and not hidden
        and item.state in ('${ItemState.NEEDED}', '${ItemState.SENT_BACK}')) as owes
  from document_request request where tax_return_id = ? and id <> ? and state <> '${RequestState.CLOSED}'`;

const eventFor = (all: Standing[]): 'CHECKLIST_OPEN' | 'CHECKLIST_COMPLETE' | null =>
  all.length === 0 ? null : all.some(({ owes }) => owes) ? 'CHECKLIST_OPEN' : 'CHECKLIST_COMPLETE';

/** A return under its lock, seen from one of its checklists. */
export class ReturnLink {
  constructor(
    private readonly tx: Transaction,
    private readonly taxReturn: TaxReturn,
    private readonly others: Standing[] = [],
    private own: Standing | null = null,
  ) {}

  static async lock(
    tx: Transaction,
    returnId: string,
    requestId: string,
    own: Standing | null,
  ): Promise<ReturnLink | null> {
    const [taxReturn] = await lockReturns(tx, { id: returnId });
    return taxReturn
      ? new ReturnLink(tx, taxReturn, await tx.execute<Standing[]>(STANDINGS, [returnId, requestId]), own)
      : null;
  }

  /** Only a change moves the return, so that one which staff have moved by hand stays put. Null is no checklist. */
  follow(own: Standing | null, now: Date): void {
    const { tx, taxReturn, others } = this;
    const [before, after] = [this.own, own].map((each) => (each ? [...others, each] : others)) as [
      Standing[],
      Standing[],
    ];
    const event = eventFor(after);
    this.own = own;
    if (event && event !== eventFor(before)) moveOn({ tx, now }, taxReturn, event);
    if (taxReturn.stage !== 'WAITING') return;
    const days = after.flatMap(({ awaitedBy }) => awaitedBy ?? []);
    taxReturn.idleSince = days.length > 0 ? later(days.reduce(earlier), taxReturn.stageSince) : null;
    if (own) taxReturn.checklistOn = null;
  }
}
