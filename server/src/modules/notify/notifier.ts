import type { Transaction } from '../../platform/database';
import type { Client, ReaderService } from '../clients';
import type { Account } from '../identity';
import type { Draft, Mail, MailService } from '../mail';
import type { Audience, PushKind, PushService } from './push.service';

export interface Notice {
  /** Whose affair it is. */
  client: Client;
  /** Each login that acts for that client. Or its assignee, and with none, the staff who see every client. */
  to: Audience;
  mail?(reader: Account): Draft;
  push?: PushKind;
}

/** The one way to tell people of a client's affairs. Each mail and push is judged again as it goes. */
export class Notifier {
  constructor(
    private readonly use: { mail: MailService; readers: ReaderService },
    private readonly push: PushService,
  ) {}

  /** Nothing goes unless the transaction commits. Returns the mail that it wrote. */
  async notify(tx: Transaction, ...notices: Notice[]): Promise<Mail[]> {
    const { mail, readers } = this.use;
    const logins = await readers.logins(
      tx,
      notices.flatMap(({ to, client }) => (to === 'client' ? client : [])),
    );
    const written: Mail[] = [];
    const pushes = new Map<PushKind, Set<string>>();
    for (const { client, to, push, mail: write } of notices) {
      const told = to === 'staff' ? await readers.staffToTell(tx, client) : logins.of(client);
      for (const reader of told) {
        if (push) pushes.set(push, (pushes.get(push) ?? new Set<string>()).add(reader.id));
        if (!write) continue;
        const { gathered, ...draft } = write(reader);
        const together = logins.actsForSeveral(reader) ? gathered : undefined;
        written.push(await mail.queue(tx, { ...draft, client: client.id, gathered: together }));
      }
    }
    for (const [kind, readerIds] of pushes) await this.push.queue(tx, [...readerIds], kind);
    return written;
  }

  /** Call it once, as the module is created, so that any process can send the push. */
  pushKind(kind: PushKind): PushKind {
    this.push.kinds.set(kind.name, kind);
    return kind;
  }
}
