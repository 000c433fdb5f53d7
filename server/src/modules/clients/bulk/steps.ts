import type { Change } from '#common/edits';
import { type ClientDetails, clientSchema, type NewClient, tagLine, tagsIn } from '#common/validation/client';
import type { Transaction } from '../../../platform/database';
import { parseInput, Refusal } from '../../../platform/refusal';
import type { Actor } from '../../audit';
import { type InvitationService, PasswordLink } from '../../identity';
import type { ClientInvitationService } from '../access/client-invitation.service';
import type { AddressService } from '../address.service';
import type { AssignmentService } from '../assignment.service';
import type { ClientRecordService, LockedClient } from '../client-record.service';
import { refuseIfDeactivated } from '../client.entity';
import { textOf } from '../detail-text';
import type { HouseholdService } from '../households/household.service';

/** How the audit log marks what an import did, so that it is not taken for someone's correction. */
export const IMPORTED = 'Imported';

/** One piece of a bulk run. It is stored, so a kind keeps its shape. `who` names it if it fails. */
export type Step = { who: string } & (
  | { does: 'add'; id: string; details: NewClient; assigneeId?: string }
  | { does: 'update'; id: string; changes: Change[] }
  | { does: 'unite'; ids: string[] }
  | { does: 'invite' | 'resend'; id: string }
  | { does: 'tag' | 'untag'; id: string; tag: string }
  | { does: 'assign'; id: string; staffId: string | null }
);

interface Collaborators {
  addresses: AddressService;
  assignments: AssignmentService;
  clientInvitations: ClientInvitationService;
  clientRecords: ClientRecordService;
  households: HouseholdService;
  invitations: InvitationService;
}

const refusal = (message: string): Refusal => new Refusal({ code: 'NOT_DONE', message });

/** Does one step as things stand now. */
export class Steps {
  constructor(private readonly use: Collaborators) {}

  /** False if there was nothing to do. `since` is when the run began. */
  async take(tx: Transaction, actor: Actor | null, step: Step, since: Date): Promise<boolean> {
    const { assignments, clientInvitations, clientRecords, households } = this.use;
    if (step.does === 'add') {
      const client = clientRecords.add(tx, actor, { ...step.details, id: step.id }, IMPORTED);
      if (step.assigneeId) client.assignee = await assignments.member(tx, step.assigneeId);
      return true;
    }
    if (step.does === 'unite') return households.unite(tx, actor, step.ids).then(() => true);
    const locked = await clientRecords.lock(tx, step.id);
    const { client, logins } = locked;
    switch (step.does) {
      case 'update':
        return this.update(tx, actor, locked, step.changes);
      case 'invite':
        return logins.length === 0 && clientInvitations.inviteFirst(tx, actor, client, true);
      case 'resend':
        return this.resend(tx, actor, locked, since);
      case 'assign':
        return assignments.set(tx, actor, client, step.staffId ? await assignments.member(tx, step.staffId) : null);
      default: {
        const others = client.tags.filter((tag) => tagsIn(tagLine([tag, step.tag])).length > 1);
        const { tags: to } = parseInput(clientSchema.pick({ tags: true }), {
          tags: tagLine(step.does === 'tag' ? [...client.tags, step.tag] : others),
        });
        const from = textOf(client, 'tags');
        if (from !== to) clientRecords.apply(tx, actor, locked, [{ key: 'tags', label: 'Tags', from, to }]);
        return from !== to;
      }
    }
  }

  private async update(
    tx: Transaction,
    actor: Actor | null,
    locked: LockedClient,
    changes: Change[],
  ): Promise<boolean> {
    const { client, logins } = locked;
    const email = changes.find(({ key }) => key === 'email');
    const details = changes.filter((change) => change !== email);
    const isOutdated =
      details.some(({ key, from }) => textOf(client, key as keyof ClientDetails) !== from) ||
      (email && ((email.from ?? '') !== client.email || logins.some((login) => login.email === client.email)));
    if (isOutdated) throw refusal('Someone changed this client after the preview, so it was left as they made it.');
    this.use.clientRecords.apply(tx, actor, locked, details, IMPORTED);
    if (email) await this.use.addresses.set(tx, actor, client, email.to ?? '');
    return true;
  }

  /** A login that serves several of the clients gets one. A revoked address may be a stranger's, and gets none. */
  private async resend(
    tx: Transaction,
    actor: Actor | null,
    { client, logins }: LockedClient,
    since: Date,
  ): Promise<boolean> {
    const pending = logins.filter(({ acceptedAt, isAdmin }) => !acceptedAt && !isAdmin);
    if (pending.length === 0) return false;
    refuseIfDeactivated(client, 'Reactivate them first.');
    const links = await tx.find(PasswordLink, { account: pending, purpose: 'invitation' });
    if (links.length === 0)
      throw refusal('Their invitation was revoked. Check the address, and resend it from their page.');
    const due = pending.filter((login) =>
      links.some(({ account, createdAt }) => account === login && createdAt < since),
    );
    for (const login of due) await this.use.invitations.resend(tx, actor, login, true);
    return due.length > 0;
  }
}
