import { MINUTE_MS, SECOND_MS } from '#common/limits';
import { cleanLine } from '#common/text';
import { addMs } from '../../platform/clock';
import type { DomainEvent } from '../../platform/domain-event';
import { errorMessage } from '../../platform/errors';
import { LEASE_MS, retryThroughOutage, whileRenewing } from '../../platform/lease';
import { DeliveryError, type MailTransport, type OutgoingMail } from '../../platform/mail/transport';
import type { Platform } from '../../platform/platform';
import { gather } from './gathering';
import { droppingParts, MailAttachment } from './mail-attachment.entity';
import { unpackBody } from './mail-body';
import { review } from './mail-review';
import { Mail, MailStatus } from './mail.entity';

// A mail's wait doubles from two seconds up to ten minutes, so these tries span a little over a day.
const MAX_ATTEMPTS = 160;
const LONGEST_WAIT_MS = 10 * MINUTE_MS;

// A mail that was readdressed while the old address's server was taking it is still owed at the new one.
const RECORD_SENT = `
  with sent as (
    update mail set status = 'sent', recipient = $2, sent_at = $3, claimed_until = null, last_error = null,
      body = case when $4 then null else body end
    where id = $1 and (recipient = $2 or status <> 'waiting') returning id),
  ${droppingParts('select id from sent')},
  pause as (delete from mail_pause where cause = 'server')
  select exists (select from parts where not is_copy) as had_file from sent`;

// The whole queue waits a minute at most, so that one mail which the server will never take cannot stop the rest.
const PAUSE = `
  insert into mail_pause as pause values ('server', $1, 1, $2::timestamptz + interval '1 second')
  on conflict (cause) do update set reason = $1, failures = pause.failures + 1,
    until = $2::timestamptz + least(2 ^ least(pause.failures, 6), 60) * interval '1 second'`;

/** One try at one mail, which the caller has claimed. */
export class Delivery {
  constructor(
    private readonly platform: Platform,
    private readonly transport: MailTransport,
    private readonly blobSent: DomainEvent<Mail>,
  ) {}

  async attempt(mail: Mail, signal: AbortSignal): Promise<void> {
    const { db, clock } = this.platform;
    const renew = (): Promise<number> =>
      db.em().nativeUpdate(Mail, mail.id, { claimedUntil: addMs(clock.now(), LEASE_MS) });
    const sent = await whileRenewing(renew, this.send(mail, signal)).catch((error: unknown) =>
      this.recordSetback(mail, error),
    );
    // The first is recorded last, since its claim is what keeps the others from going again.
    if (sent) for (const other of sent.others) await this.recordSent(other, sent.to);
    if (!sent || !(await this.recordSent(mail, sent.to))) {
      await db.em().nativeUpdate(Mail, mail.id, { claimedUntil: null });
    }
  }

  /** Returns the address that took it and the mails that went with it, or null if it should no longer go there. */
  private async send(mail: Mail, signal: AbortSignal): Promise<{ to: string; others: Mail[] } | null> {
    const { db, catchUp } = this.platform;
    await catchUp.run();
    const to = await review(this.platform, db.em(), mail);
    if (!to) return null;
    const others = await this.goingWith(mail, to);
    let overtaken = false;
    // A slow server can keep a mail in hand for a minute, and staff go on working meanwhile.
    const beforeContent = async (): Promise<void> => {
      for (const { id, body } of [mail, ...others]) {
        const em = db.em();
        const now = await em.findOne(Mail, { id, status: MailStatus.WAITING });
        overtaken = !now || now.body !== body || (await review(this.platform, em, now)) !== to;
        if (overtaken) throw new Error('The mail changed while it was being sent.');
      }
    };
    try {
      await this.transport.send(await this.compose(mail, others, to), { signal, beforeContent });
      return { to, others };
    } catch (error) {
      if (overtaken || signal.aborted) return null;
      mail.recipient = to;
      throw error;
    }
  }

  private async goingWith({ id, gathers, personId, kind }: Mail, to: string): Promise<Mail[]> {
    if (!gathers) return [];
    const em = this.platform.db.em();
    const where = { id: { $ne: id }, gathers, personId, kind, status: MailStatus.WAITING };
    const others: Mail[] = [];
    for (const other of await em.find(Mail, where, { orderBy: { createdAt: 'asc' } })) {
      if ((await review(this.platform, em, other)) === to) others.push(other);
    }
    return others;
  }

  private async compose(mail: Mail, others: Mail[], to: string): Promise<OutgoingMail> {
    const { db, blobs, keyring } = this.platform;
    const { id, subject, replyTo } = mail;
    const body = unpackBody(mail, keyring);
    if (!body) throw new DeliveryError('Its body has been erased.', 'final');
    const parts = await db.em().find(MailAttachment, { mail: id }, { orderBy: { position: 1 } });
    const attachments = parts.map(({ name, mediaType, cid, blob }) => ({
      name,
      mediaType,
      cid: cid ?? undefined,
      content: blobs.read(blob.id),
    }));
    const { gathered, ...alone } = body;
    const rest = others.flatMap((other) => unpackBody(other, keyring)?.gathered ?? []);
    const together = gathered && rest.length > 0 && gather(gathered, rest);
    return { id, to, replyTo: replyTo ?? undefined, subject, ...alone, ...together, attachments };
  }

  private async recordSent(mail: Mail, to: string): Promise<boolean> {
    const { db, clock, config } = this.platform;
    const values = [mail.id, to, clock.now(), mail.holdsSecret && config.mode === 'production'];
    const [sent] = (await retryThroughOutage(() => db.query(RECORD_SENT, values))).rows;
    if (sent?.had_file) await db.transaction((tx) => this.blobSent.emit(tx, mail));
    return sent !== undefined;
  }

  private async recordSetback({ id, recipient, attempts }: Mail, error: unknown): Promise<null> {
    const { db, clock, log } = this.platform;
    const setback = error instanceof DeliveryError ? error.setback : 'later';
    const [now, lastError] = [clock.now(), cleanLine(errorMessage(error).slice(0, 500))];
    const final = setback === 'final' || (setback === 'later' && attempts >= MAX_ATTEMPTS);
    log.warn({ err: error, mailId: id }, final ? 'mail failed for good' : 'mail was put off');
    if (setback === 'server') await db.query(PAUSE, [lastError, now]);
    const nextTryAt = addMs(now, Math.min(2 ** attempts * SECOND_MS, LONGEST_WAIT_MS));
    const status = final ? MailStatus.FAILED : MailStatus.WAITING;
    await db.em().nativeUpdate(Mail, { id, recipient, status: MailStatus.WAITING }, { status, lastError, nextTryAt });
    return null;
  }
}
