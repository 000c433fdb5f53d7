import type { Transaction } from '../../platform/database';
import { whoSee } from '../clients';
import type { Account, AccountService, PasswordLinkService } from '../identity';
import type { Draft, Mail, MailService } from '../mail';
import type { Audience, PushKind, PushService } from './push.service';

export interface Notice {
  /** Whose affair it is. */
  client: Account;
  /** That client, or the staff who see them. */
  to: Audience;
  mail?(reader: Account): Draft;
  push?: PushKind;
}

/** The one way to tell people of a client's affairs. Each mail and push is judged again as it goes. */
export class Notifier {
  constructor(
    private readonly use: { accounts: AccountService; mail: MailService; passwordLinks: PasswordLinkService },
    private readonly push: PushService,
  ) {}

  /** Nothing goes unless the transaction commits. Returns the mail that it wrote. */
  async notify(tx: Transaction, ...notices: Notice[]): Promise<Mail[]> {
    const { accounts, mail, passwordLinks } = this.use;
    const clients = notices.flatMap(({ to, client }) => (to === 'client' && !client.isAdmin ? client : []));
    const reachable = await passwordLinks.contactable(tx, clients);
    const staff = notices.some(({ to }) => to === 'staff') ? await accounts.staff(tx) : [];
    const written: Mail[] = [];
    const pushes = new Map<PushKind, string[]>();
    for (const { client, to, push, mail: write } of notices) {
      const readers = to === 'staff' ? await whoSee(tx, staff, client.id) : reachable.includes(client) ? [client] : [];
      if (write) for (const reader of readers) written.push(await mail.queue(tx, write(reader)));
      if (push) pushes.set(push, [...(pushes.get(push) ?? []), ...readers.map(({ id }) => id)]);
    }
    for (const [kind, readerIds] of pushes) await this.push.queue(tx, readerIds, kind);
    return written;
  }

  /** Call it once, as the module is created, so that any process can send the push. */
  pushKind(kind: PushKind): PushKind {
    this.push.kinds.set(kind.name, kind);
    return kind;
  }
}
