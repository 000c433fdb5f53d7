import type { Viewer } from '../../graphql/context';
import type { Platform } from '../../platform/platform';
import { notFound, Refusal } from '../../platform/refusal';
import { Account } from '../accounts/account.entity';
import type { AccountService } from '../accounts/account.service';
import type { AuditService } from '../audit/audit.service';
import type { ClientRecordService } from './client-record.service';

interface Collaborators {
  accounts: AccountService;
  audit: AuditService;
  clientRecords: ClientRecordService;
}

export class StaffService {
  constructor(
    private readonly platform: Platform,
    private readonly use: Collaborators,
  ) {}

  /** The account stays, shut, because files and messages name it. */
  remove(viewer: Viewer, id: string): Promise<void> {
    const { accounts, audit, clientRecords } = this.use;
    return this.platform.db.transaction(async (tx) => {
      // With every admin locked, in one order, two who remove each other take turns and the second is refused.
      const admins = await tx.execute<{ id: string }[]>(
        'select id from account where is_admin order by id for no key update',
      );
      if (!admins.some((admin) => admin.id === id)) throw notFound('Member of staff');
      const member = await tx.findOneOrFail(Account, id);
      if (member.deactivatedAt) return;
      if ((await accounts.staff(tx)).every((admin) => admin.id === id)) {
        const message = 'The last administrator cannot be removed. Invite another, and wait until they have accepted.';
        throw new Refusal({ code: 'LAST_ADMIN', message });
      }
      await clientRecords.shutOut(tx, member);
      audit.record(tx, 'STAFF_REMOVED', viewer, { person: member });
    });
  }
}
