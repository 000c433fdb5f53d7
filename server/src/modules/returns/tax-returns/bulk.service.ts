import { may } from '#common/permissions';
import { returnTitle } from '#common/returns/kinds';
import { datesOf } from '#common/returns/periods';
import { isFiled, isOpen } from '#common/returns/stages';
import { displayName, formatCount } from '#common/text';
import { dayOf, formatShortDay } from '#common/time';
import { datesSchema, filingSchema, returnLimits } from '#common/validation/returns';
import type { Viewer } from '../../../graphql/context';
import { idOrNone } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { notFound, parseInput } from '../../../platform/refusal';
import { type ClientsServices, scope } from '../../clients';
import { invalid } from '../invalid';
import { taxpayersOf } from '../profiles/profile.entity';
import type { RequestService } from '../requests/request.service';
import { dateNames, lockReturns, moveTo, type Occasion, record, setDate } from './changes';
import type { TaxReturn } from './return.entity';
import type {
  ReturnAssignInput,
  ReturnDatesSetInput,
  ReturnMoveInput,
  ReturnSeenInput,
  ReturnSelection,
} from './return.inputs';
import type { ReturnsChanged, ReturnSkipped } from './return.types';
import type { TableService } from './table.service';

/** True if it changed the return, false if that was so already, or else why it was left alone. */
type Step = (taxReturn: TaxReturn, seen: Partial<ReturnSeenInput>) => boolean | string;

const TOO_MANY = `At most ${formatCount(returnLimits.atOnce)} returns can be changed at once.`;
const unseen = (what: string): string => `${what} since you last saw it. Look again.`;

export function refuseFilingDate(filedOn: string, today: string): void {
  if (filedOn > today) throw invalid('filedOn', 'The filing date cannot be after today.');
}

/** What staff do to one return or to many. Each is safe to repeat. */
export class ReturnBulkService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Pick<ClientsServices, 'assignments'> & {
      requests: RequestService;
      returnTable: TableService;
    },
  ) {}

  move(viewer: Viewer, input: ReturnMoveInput): Promise<ReturnsChanged> {
    const [{ stage }, today] = [input, dayOf(this.platform.clock.now())];
    const { filedOn, confirmation } = parseInput(filingSchema, input);
    refuseFilingDate(filedOn ?? today, today);
    if (confirmation && input.returns?.length !== 1)
      throw invalid('confirmation', 'A confirmation number is for one return.');
    return this.change(
      viewer,
      input,
      async (on) => (taxReturn, seen) => {
        if (taxReturn.stage === stage) {
          const differs = stage === 'FILED' && confirmation && confirmation !== taxReturn.confirmation;
          return differs ? 'It is filed already. Edit it to change its confirmation number.' : false;
        }
        if (seen.stage && seen.stage !== taxReturn.stage) return unseen('It has moved');
        if (taxReturn.client.deactivatedAt && !isFiled(stage)) return 'The client is deactivated.';
        const files = isFiled(stage) && !taxReturn.filedOn && (filedOn ?? (stage === 'FILED' ? today : null));
        const filing = files && `On ${formatShortDay(files)}${confirmation ? `, confirmation ${confirmation}` : ''}`;
        moveTo(on, taxReturn, stage, filing || null);
        if (files) Object.assign(taxReturn, { filedOn: files, confirmation });
        return true;
      },
      !isOpen(stage),
    );
  }

  assign(viewer: Viewer, input: ReturnAssignInput): Promise<ReturnsChanged> {
    return this.change(viewer, input, async (on) => {
      const member = input.staffId ? await this.use.assignments.member(on.tx, input.staffId) : null;
      return (taxReturn, seen) => {
        const { assignee, client } = taxReturn;
        if (assignee?.id === member?.id) return false;
        if (seen.assigneeId && seen.assigneeId !== (assignee?.id ?? 'none')) return unseen('It has been reassigned');
        if (member && !may(member, 'everyClient') && client.assignee?.id !== member.id)
          return `${displayName(member)} sees only their own clients. Assign them the client first.`;
        taxReturn.assignee = member;
        record(on, taxReturn, `Assigned to ${member ? displayName(member) : 'nobody'}`);
        return true;
      };
    });
  }

  setDates(viewer: Viewer, input: ReturnDatesSetInput): Promise<ReturnsChanged> {
    const { reason, ...given } = parseInput(datesSchema, input);
    const { restore } = input;
    if (!restore && !given.fileBy && !given.payBy) throw invalid('fileBy', 'Choose a date.');
    return this.change(viewer, input, async (on, returns) => {
      const taxpayerOf = await taxpayersOf(
        on.tx,
        returns.map(({ client }) => client),
      );
      return (taxReturn, seen) => {
        const wanted = restore ? datesOf(taxReturn, taxpayerOf(taxReturn.client)) : given;
        const names = dateNames.filter((name) => wanted[name] && taxReturn[name]);
        if (names.length === 0) return 'It has no payment date.';
        const moving = names.filter((name) => wanted[name] !== taxReturn[name]);
        if (moving.some((name) => seen[name] && seen[name] !== taxReturn[name])) return unseen('Its date has changed');
        if (!restore && moving.some((name) => String(wanted[name]) < taxReturn.periodStart))
          return 'That date is before its period begins.';
        for (const name of names) {
          taxReturn[`${name}Overridden`] = !restore;
          setDate(on, taxReturn, name, wanted[name], reason ?? (restore ? 'back to the computed date' : 'set by hand'));
        }
        return moving.length > 0;
      };
    });
  }

  private change(
    viewer: Viewer,
    { returns: seen, filter }: ReturnSelection,
    prepare: (on: Occasion, returns: TaxReturn[]) => Promise<Step>,
    closesChecklists = false,
  ): Promise<ReturnsChanged> {
    if (!seen && !filter) throw invalid('returns', 'Choose at least one return.');
    return this.platform.db.transaction(async (tx) => {
      const ids =
        seen?.map(({ id }) => idOrNone(id)) ??
        (await this.use.returnTable.idsOf(tx, viewer, filter ?? {}, returnLimits.atOnce + 1));
      if (ids.length > returnLimits.atOnce) throw invalid('returns', TOO_MANY);
      const active = closesChecklists
        ? await this.use.requests.lockActive(tx, { taxReturn: ids, ...scope(viewer).sees('client') })
        : [];
      const returns = await lockReturns(tx, { id: ids, ...scope(viewer).sees('client') });
      if (seen && returns.length === 0) throw notFound('Return');
      await tx.populate(returns, ['client']);
      const step = await prepare({ tx, now: this.platform.clock.now(), actor: viewer }, returns);
      const seenById = new Map(seen?.map((each) => [each.id.toLowerCase(), each]));
      const skipped: ReturnSkipped[] = [];
      const changed = new Set<string | undefined>();
      for (const taxReturn of returns) {
        const outcome = step(taxReturn, seenById.get(taxReturn.id) ?? {});
        if (outcome === true) changed.add(taxReturn.id);
        else if (outcome)
          skipped.push({ name: `${displayName(taxReturn.client)}: ${returnTitle(taxReturn)}`, reason: outcome });
      }
      const missing = new Set(ids).size - returns.length;
      if (missing > 0) skipped.push({ name: `${formatCount(missing)} more`, reason: 'Return not found' });
      await this.use.requests.closeAll(
        tx,
        active.filter(({ taxReturn }) => changed.has(taxReturn?.id)),
        viewer,
      );
      return { changedCount: changed.size, skipped };
    });
  }
}
