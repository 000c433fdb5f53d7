import { randomUUID } from 'node:crypto';
import * as z from 'zod';
import { firm } from '#common/firm/current';
import type { Viewer } from '../../graphql/context';
import type { Transaction } from '../../platform/database';
import type { Queue } from '../../platform/jobs';
import type { Platform } from '../../platform/platform';
import { parseInput, Refusal } from '../../platform/refusal';
import type { Reader } from '../clients';
import type { SessionService } from '../identity';
import { PUSH_LIFE_MS, PushSender } from './push-delivery';
import { isPushEndpoint } from './push-hosts';
import { isDeviceKey, vapidKeys } from './push-keys';
import { PushSubscription } from './push.entity';

interface PushJob {
  subscriptionId: string;
  kind: string;
  queuedAt: number;
}

export type Audience = 'client' | 'staff';

export interface PushKind {
  /** Stored with each job, so it never changes. */
  name: string;
  to: Audience;
  /** It shows on a locked screen, so it is fixed text: no name, figure or typed word is ever in it. */
  body: string;
  /** Where in the portal it opens. */
  query: string;
  /** How many such things wait for this person now. With none, the push is dropped. */
  waiting(person: Reader): Promise<number>;
  /** Left out of the number on the app's icon, since nothing that the person does would clear it. */
  uncounted?: true;
}

const waitingFor = async (person: Reader, kind: PushKind): Promise<number> =>
  person.isAdmin === (kind.to === 'staff') ? kind.waiting(person) : 0;

const subscriptionSchema = z.object({
  endpoint: z.string().regex(/^[!-~]{1,2000}$/, 'endpoint must be an address of at most 2,000 characters.'),
  p256dh: z.string().refine((key) => /^[\w-]{87}=?$/.test(key) && isDeviceKey(key), 'p256dh must be a P-256 key.'),
  auth: z.string().regex(/^[\w-]{22}(?:==)?$/, 'auth must be 16 bytes in base64url.'),
});

export class PushService {
  readonly kinds = new Map<string, PushKind>();
  private readonly sender: PushSender | null;
  private readonly outbox: Queue<PushJob>;

  constructor(
    private readonly platform: Platform,
    private readonly sessions: SessionService,
  ) {
    const { vapidPrivateKey } = platform.secrets;
    this.sender = vapidPrivateKey ? new PushSender(vapidKeys(vapidPrivateKey), platform.clock) : null;
    this.outbox = platform.jobs.queue('push', (job) => this.deliver(job));
  }

  /** Null when push is off. */
  get publicKey(): string | null {
    return this.sender?.keys.publicKey ?? null;
  }

  /** The number for the app's icon. */
  async badge(person: Reader): Promise<number> {
    let count = 0;
    for (const kind of this.kinds.values()) if (!kind.uncounted) count += await waitingFor(person, kind);
    return count;
  }

  /** Queues a push to each device on which these people have opted in. It goes only if the transaction commits. */
  async queue(tx: Transaction, accountIds: string[], { name: kind }: PushKind): Promise<void> {
    if (!this.sender || accountIds.length === 0) return;
    const queuedAt = +this.platform.clock.now();
    const devices = await tx.find(PushSubscription, { session: { account: accountIds } }, { fields: ['id'] });
    for (const { id } of devices) await this.outbox.add(tx, { subscriptionId: id, kind, queuedAt });
  }

  /** A session has one subscription, and a device one owner. The new id keeps an earlier owner's pushes from it. */
  async subscribe({ sessionId }: Viewer, input: unknown): Promise<void> {
    const { db, config, clock } = this.platform;
    if (!this.sender) throw new Refusal({ code: 'PUSH_OFF', message: 'Notifications are not set up on this server.' });
    const { endpoint, p256dh, auth } = parseInput(subscriptionSchema, input);
    if (!isPushEndpoint(endpoint, config.pushOrigins)) {
      const message = "This browser's push service is not one that we send to.";
      throw new Refusal({ code: 'PUSH_HOST_UNKNOWN', field: 'endpoint', message });
    }
    await db.transaction(async (tx) => {
      if (await tx.count(PushSubscription, { session: sessionId, endpoint, p256dh, auth })) return;
      await tx.nativeDelete(PushSubscription, { $or: [{ session: sessionId }, { endpoint }] });
      await tx.execute(
        `insert into push_subscription (id, session_id, endpoint, p256dh, auth, created_at)
         select ?, id, ?, ?, ?, ? from session where id = ? for key share on conflict (endpoint) do nothing`,
        [randomUUID(), endpoint, p256dh, auth, clock.now(), sessionId],
      );
    });
  }

  async unsubscribe({ sessionId }: Viewer): Promise<void> {
    await this.platform.db.transaction((tx) => tx.nativeDelete(PushSubscription, { session: sessionId }));
  }

  /** A push goes only if the device's holder still has such a thing waiting. It throws when the job should run again. */
  private async deliver({ subscriptionId, kind: tag, queuedAt }: PushJob): Promise<void> {
    const { db, config, clock, log } = this.platform;
    if (!this.sender || +clock.now() - queuedAt > PUSH_LIFE_MS) return;
    const device = await db.em().findOne(PushSubscription, subscriptionId);
    if (!device || !isPushEndpoint(device.endpoint, config.pushOrigins)) return;
    const person = await this.sessions.holderOf(device.session.id);
    const kind = this.kinds.get(tag);
    if (!person || !kind || !(await waitingFor(person, kind))) return;
    const text = { title: firm.name, body: kind.body, path: `/client-portal?${kind.query}`, tag };

    const { status, reason } = await this.sender.post(device, { version: 1, ...text, badge: await this.badge(person) });
    if (status === 404 || status === 410) await db.em().nativeDelete(PushSubscription, device.id);
    else if (status === 429 || status >= 500) throw new Error(`The push service answered ${status}: ${reason}`);
    else if (status >= 300) log.warn({ status, reason, host: new URL(device.endpoint).host }, 'push refused');
  }
}
