import { type Change, conflictsAt, type Edit, type Editable, type Merged, mergeEdit } from '#common/edits';
import { DAY_MS } from '#common/limits';
import { addMs } from '../../platform/clock';
import type { Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { Refusal } from '../../platform/refusal';
import { AuditEvent } from './audit.entity';
import type { Actor } from './audit.service';

// How long a form may have stood open in an installed app.
const OPEN_FORM_MS = 7 * DAY_MS;

type Submitted<Values extends Editable> = Omit<Edit<Values>, 'was'> & { was?: Partial<Values> | null };

/** Every edit goes through here, under its record's lock, so that none overwrites another unseen. */
export class EditService {
  constructor(private readonly platform: Platform) {}

  /** The caller stores `values`, and logs `changes` under `recordId`. */
  async merge<Values extends Editable>(
    tx: Transaction,
    actor: Actor,
    recordId: string,
    { was, ...edit }: Submitted<Values>,
  ): Promise<Merged<Values>> {
    if (!was) return this.mergeBlind(tx, actor, recordId, { ...edit, was: edit.theirs });
    const merged = mergeEdit({ ...edit, was });
    if (merged.conflicts.length > 0) throw new Refusal(...merged.conflicts);
    return merged;
  }

  /**
   * Release 0.1.0 sends a whole form, and not what it started from. A field that puts back what someone else has lately
   * replaced is taken as untouched. If nothing else is left to save, it may have been meant, so the sender is told.
   */
  private async mergeBlind<Values extends Editable>(
    tx: Transaction,
    actor: Actor,
    recordId: string,
    edit: Edit<Values>,
  ): Promise<Merged<Values>> {
    const isWholeForm = Object.values(edit.mine).filter((value) => value !== undefined).length > 1;
    const byOthers = isWholeForm ? await this.changesByOthers(tx, actor, recordId) : [];
    const undoes = ({ key, to }: Change): boolean => byOthers.some((other) => other.key === key && other.from === to);
    const merged = mergeEdit(edit, (change) => !undoes(change));
    const undone = mergeEdit(edit, undoes).changes;
    if (merged.changes.length > 0 || undone.length === 0) return merged;
    throw new Refusal(...conflictsAt(undone, 'Reload the page before you change that.'));
  }

  /** Leaves out those that the actor has since edited over, and so has seen. */
  private async changesByOthers(tx: Transaction, actor: Actor, recordId: string): Promise<Change[]> {
    const lately = { recordId, createdAt: { $gt: addMs(this.platform.clock.now(), -OPEN_FORM_MS) } };
    let unseen: Change[] = [];
    for (const { actorId, changes } of await tx.find(AuditEvent, lately, { orderBy: { createdAt: 'asc' } })) {
      if (actorId === actor.id) unseen = unseen.filter(({ key }) => !changes?.some((own) => own.key === key));
      else unseen.push(...(changes ?? []));
    }
    return unseen;
  }
}
