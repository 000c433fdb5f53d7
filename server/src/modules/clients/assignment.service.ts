import { displayName } from '#common/text';
import type { Viewer } from '../../graphql/context';
import { idOrNone, type Transaction } from '../../platform/database';
import type { Platform } from '../../platform/platform';
import { notFound } from '../../platform/refusal';
import type { Actor, AuditService } from '../audit';
import { Account, type StaffService } from '../identity';
import { Mail, type MailService, UNSENT } from '../mail';
import type { ReaderService } from './access/reader.service';
import { Client, lockClient, lockClients } from './client.entity';
import { scope } from './scope';

interface Collaborators {
  audit: AuditService;
  mail: MailService;
  readers: ReaderService;
  staff: StaffService;
}

/** Which member of staff looks after a client. */
export class AssignmentService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {
    use.staff.removed.on(async (tx, member) => {
      const ids = (await tx.find(Client, { assignee: member }, { fields: ['id'] })).map(({ id }) => id);
      for (const client of await lockClients(tx, ids)) await this.set(tx, null, client, null);
    });
  }

  /** Returns the client's id. */
  assign(viewer: Viewer, clientId: string, staffId?: string | null): Promise<string> {
    return this.platform.db.transaction(async (tx) => {
      const id = await scope(viewer).requireClient(tx, clientId);
      await this.set(tx, viewer, await lockClient(tx, id), staffId ? await this.member(tx, staffId) : null);
      return id;
    });
  }

  /** Someone who has yet to accept their invitation can be given clients already. */
  async member(em: Transaction, id: string): Promise<Account> {
    const member = await em.findOne(Account, { id: idOrNone(id), role: { $ne: null }, deactivatedAt: null });
    if (!member) throw notFound('Member of staff');
    return member;
  }

  /** False if nothing changed. Notices that wait for the last assignee are handed on. The caller holds the client's lock. */
  async set(tx: Transaction, actor: Actor | null, client: Client, assignee: Account | null): Promise<boolean> {
    const { audit, mail, readers } = this.use;
    const before = client.assignee;
    if (before?.id === assignee?.id) return false;
    client.assignee = assignee;
    await tx.nativeUpdate(Client, { mergedInto: client }, { assignee });
    audit.record(tx, 'CLIENT_ASSIGNED', actor, { person: client, detail: assignee ? displayName(assignee) : 'Nobody' });
    const heir = before && (await readers.staffToTell(tx, client)).find(({ id }) => id !== before.id);
    if (heir)
      await tx.nativeUpdate(Mail, { clientId: client.id, personId: before.id, status: UNSENT }, { personId: heir.id });
    await mail.reconsider(tx, client.id);
    return true;
  }
}
