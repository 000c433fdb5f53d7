import { setTimeout as sleep } from 'node:timers/promises';
import { SECOND_MS } from '#common/limits';
import { addMs } from '../../platform/clock';
import { LEASE_MS } from '../../platform/lease';
import type { Platform } from '../../platform/platform';
import type { Delivery } from './mail-delivery';
import { MailPriority } from './mail-kind';
import { Mail } from './mail.entity';

const POLL_MS = SECOND_MS;
/** After this long a mail is left to finish on its connection, and the next starts on another. */
const STUCK_MS = 2 * SECOND_MS;
/** Microsoft 365 allows a mailbox three connections. Only urgent mail may try for more. */
const MOST_IN_HAND = { routine: 3, urgent: 5 };
const SHUTDOWN_GRACE_MS = 3 * SECOND_MS;

// An urgent mail gets its first try even in a pause, since the server may be back. Of mails that go as one message,
// only the first can be claimed, and it brings the rest.
const CLAIM_NEXT = `
  update mail set claimed_until = $2, attempts = attempts + 1 where id = (
    select id from mail
    where status = 'waiting' and next_try_at <= $1 and priority >= $3
      and (claimed_until is null or claimed_until <= $1)
      and not (gathers and exists (select from mail earlier
        where (earlier.person_id, earlier.kind) = (mail.person_id, mail.kind) and earlier.gathers and earlier.status = 'waiting'
          and ((earlier.created_at, earlier.id) < (mail.created_at, mail.id) or earlier.claimed_until > $1)))
      and not exists (select from mail_pause
        where cause = 'restore' or (until > $1 and not (priority = ${MailPriority.URGENT} and attempts = 0)))
    order by priority desc, next_try_at limit 1 for no key update skip locked)
  returning *`;

/** Sends the outbox, a mail at a time and the most pressing first. Any number of processes may run one. */
export class Dispatcher {
  private readonly inHand = new Set<Promise<void>>();
  private readonly abandon = new AbortController();
  private rest = new AbortController();
  private running?: Promise<void>;
  private stopped = false;

  constructor(
    private readonly platform: Platform,
    private readonly delivery: Delivery,
  ) {}

  start(): void {
    this.running = this.run();
  }

  /** Polling would find new mail too, as it does that of other processes, but up to a second later. */
  wake(): void {
    this.rest.abort();
  }

  /** A mail that is cut off stays waiting, and goes after the next start. */
  async stop(): Promise<void> {
    this.stopped = true;
    this.wake();
    const cutOff = setTimeout(() => this.abandon.abort(), SHUTDOWN_GRACE_MS);
    await this.running;
    await Promise.all(this.inHand);
    clearTimeout(cutOff);
  }

  private async run(): Promise<void> {
    while (!this.stopped) {
      this.rest = new AbortController();
      // The job queue reports a database outage, less often.
      const mail = await this.claimNext().catch((err: unknown) => this.platform.log.debug({ err }, 'outbox not read'));
      if (mail) await Promise.race([this.take(mail), sleep(STUCK_MS, undefined, { ref: false })]);
      else await sleep(POLL_MS, undefined, { signal: this.rest.signal }).catch(() => undefined);
    }
  }

  private async claimNext(): Promise<Mail | undefined> {
    const { db, clock } = this.platform;
    if (this.inHand.size >= MOST_IN_HAND.urgent) return undefined;
    const now = clock.now();
    const least = this.inHand.size < MOST_IN_HAND.routine ? MailPriority.ROUTINE : MailPriority.URGENT;
    const [row] = (await db.query(CLAIM_NEXT, [now, addMs(now, LEASE_MS), least])).rows;
    return row && db.em().map(Mail, row);
  }

  private take(mail: Mail): Promise<void> {
    const attempt = this.delivery
      .attempt(mail, this.abandon.signal)
      .catch((err: unknown) => this.platform.log.warn({ err, mailId: mail.id }, 'mail outcome not recorded'))
      .finally(() => this.inHand.delete(attempt));
    this.inHand.add(attempt);
    return attempt;
  }
}
