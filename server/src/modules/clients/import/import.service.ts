import { inviteSchema } from '#common/validation/account';
import type { Viewer } from '../../../graphql/context';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal } from '../../../platform/refusal';
import { Account, type InvitationService, reserved } from '../../identity';
import type { AccessService } from '../access/access.service';
import { type BulkFailure, refuseIfTooMany } from '../bulk';
import type { Reading } from './read-clients';

function whyKnown({ email, isAdmin, deactivatedAt }: Account): string {
  if (isAdmin) return `${email} belongs to a member of staff.`;
  return `${email} is already a client${deactivatedAt ? ', and is deactivated' : ''}.`;
}

/** Importing never changes an account that exists, and never mails it again. */
export class ImportService {
  constructor(
    private readonly platform: Platform,
    private readonly use: { access: AccessService; invitations: InvitationService },
  ) {}

  /** Moves everyone who has an account, or whose address is kept for an administrator, to the skipped rows. */
  async withoutKnown({ clients, skipped, note }: Reading): Promise<Reading> {
    const accounts = await this.platform.db.em().find(Account, { email: clients.map(({ email }) => email) });
    const reasons = new Map(this.platform.config.adminEmails.map((email) => [email, reserved(email)]));
    for (const account of accounts) reasons.set(account.email, whyKnown(account));
    const known = clients.flatMap(({ row, email }) => {
      const reason = reasons.get(email);
      return reason ? [{ row, reason }] : [];
    });
    return {
      clients: clients.filter(({ email }) => !reasons.has(email)),
      skipped: [...skipped, ...known].toSorted((a, b) => a.row - b.row),
      note,
    };
  }

  /** An address that has an account, in whatever state, is left alone and the answer is false. */
  inviteIfUnknown(viewer: Viewer | null, input: unknown): Promise<boolean> {
    const invitee = parseInput(inviteSchema, input);
    return this.platform.db.transaction(async (tx) => {
      if (await tx.count(Account, { email: invitee.email })) return false;
      const { account, isNewUser } = await this.use.invitations.claimForClients(tx, invitee);
      if (!isNewUser) return false;
      await this.use.access.selfOf(tx, account);
      return this.use.invitations.inviteIfNeeded(tx, viewer, account, true);
    });
  }

  /** Each in its own transaction, so that one failure costs no one else their invitation. */
  async invite(
    viewer: Viewer,
    clients: { email: string }[],
  ): Promise<{ invitedCount: number; failures: BulkFailure[] }> {
    refuseIfTooMany(clients, 'clients');
    const failures: BulkFailure[] = [];
    let invitedCount = 0;
    for (const client of clients) {
      try {
        if (await this.inviteIfUnknown(viewer, client)) invitedCount++;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        failures.push({ who: client.email, reason: error.message });
      }
    }
    return { invitedCount, failures };
  }
}
