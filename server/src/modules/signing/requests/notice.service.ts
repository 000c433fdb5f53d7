import { listed, withStop } from '#common/text';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import type { ClientsServices, Reader } from '../../clients';
import type { Account } from '../../identity';
import type { MailServices } from '../../mail';
import type { NotifyServices, PushKind } from '../../notify';
import { Signer, signersOf } from '../signers/signer.entity';
import { owedBy } from './find';
import { outcomeMail, signedCopyMail, TO_SIGN, toSignMail } from './request.email';
import type { SignatureRequest } from './request.entity';

/** Tells signers, and not everyone who acts for the client, what waits for them. Tells staff how it ended. */
export class NoticeService {
  private readonly push: PushKind;

  constructor(
    private readonly platform: Platform,
    private readonly use: MailServices & ClientsServices & NotifyServices,
  ) {
    const waiting = (person: Reader): Promise<number> => this.owedCount(person);
    this.push = use.notifier.pushKind({
      name: 'sign',
      to: 'client',
      body: 'A document is waiting for your signature.',
      query: 'tab=sign',
      waiting,
    });
  }

  async owedCount(person: Reader): Promise<number> {
    return person.isAdmin
      ? 0
      : this.platform.db.readsFor(person).count(Signer, owedBy(person, this.platform.clock.now()));
  }

  /** Returns how many it wrote to. Mail that is written to one login in one transaction goes as one message. */
  async ask(tx: Transaction, request: SignatureRequest): Promise<number> {
    const { mail } = this.use;
    await tx.flush();
    const readers = await this.reachable(
      tx,
      request,
      (await signersOf(tx, request)).filter(({ signedAt }) => !signedAt),
    );
    if (request.chasedAt && readers.length > 0)
      await mail.cancel(tx, request.id, [TO_SIGN], 'A reminder took its place.');
    for (const reader of readers) await mail.queue(tx, toSignMail(reader, request, this.platform.appUrl));
    await this.pushTo(tx, readers);
    return readers.length;
  }

  /** It reaches only those who have something to sign when it goes. */
  pushTo(tx: Transaction, readers: Account[]): Promise<void> {
    return this.use.push.queue(
      tx,
      readers.map(({ id }) => id),
      this.push,
    );
  }

  /** Whoever signed last in the portal has their copy before them. Letters come back by the hundred, so staff see those in the list. */
  async signed(tx: Transaction, request: SignatureRequest, signers: Signer[]): Promise<void> {
    const last = signers.toSorted((a, b) => Number(a.signedAt) - Number(b.signedAt)).at(-1);
    const others = signers.filter((signer) => signer !== last || signer.evidence?.witness);
    for (const reader of await this.reachable(tx, request, others)) {
      await this.use.mail.queue(tx, signedCopyMail(reader, request, this.platform.appUrl));
    }
    if (request.letterYear || last?.evidence?.witness) return;
    await this.tellStaff(tx, request, `has been signed by ${withStop(listed(signers.map(({ name }) => name)))}`);
  }

  async tellStaff(tx: Transaction, request: SignatureRequest, happened: string): Promise<void> {
    const { appUrl } = this.platform;
    await this.use.notifier.notify(tx, {
      client: request.client,
      to: 'staff',
      mail: (reader) => outcomeMail(reader, request, happened, appUrl),
    });
  }

  private async reachable(tx: Transaction, { client }: SignatureRequest, signers: Signer[]): Promise<Account[]> {
    const logins = (await this.use.readers.logins(tx, [client])).of(client);
    return logins.filter(({ id }) => signers.some(({ account }) => account?.id === id));
  }
}
