import type { Viewer } from '../../../graphql/context';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import { Account, type InvitationService, reserved } from '../../identity';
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
    private readonly invitations: InvitationService,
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
        if (await this.invitations.inviteIfUnknown(viewer, client)) invitedCount++;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        failures.push({ who: client.email, reason: error.message });
      }
    }
    return { invitedCount, failures };
  }
}
