import { inviteSchema } from '#common/validation/account';
import type { Viewer } from '../../../graphql/context';
import type { Platform } from '../../../platform/platform';
import { parseInput, Refusal } from '../../../platform/refusal';
import { thread } from '../../../platform/threads/thread';
import { Account, type InvitationService } from '../../identity';
import type { AccessService } from '../access/access.service';
import { type BulkFailure, refuseIfTooMany } from '../bulk/failure';
import type { BulkService } from '../bulk/bulk.service';
import type * as Tasks from './client-lists.thread';
import type { ClientImportPreviewPayload } from './import.types';
import type { Choices } from './plan';
import { readStanding, type Standing } from './standing';

const planner = thread<typeof Tasks>('client-lists');

interface Collaborators {
  access: AccessService;
  bulk: BulkService;
  invitations: InvitationService;
}

export class ImportService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  standing(): Promise<Standing> {
    return readStanding(this.platform.db, this.platform.config.adminEmails);
  }

  async preview(list: Tasks.List): Promise<ClientImportPreviewPayload> {
    return planner('preview', list, await this.standing());
  }

  /** Does what the preview with this digest showed, as a job. */
  async start(viewer: Viewer, list: Tasks.List, digest: string, choices: Choices): Promise<string> {
    await this.use.bulk.refuseIfImporting();
    return this.use.bulk.start(viewer, 'IMPORT', await planner('steps', list, await this.standing(), digest, choices));
  }

  /** An address that has an account, in whatever state, is left alone and the answer is false. */
  private inviteIfUnknown(viewer: Viewer, input: unknown): Promise<boolean> {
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
