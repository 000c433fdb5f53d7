import { generateRequestDetails, getVapidHeaders } from 'web-push';
import { firm } from '#common/firm/current';
import { DAY_MS, HOUR_MS, SECOND_MS } from '#common/limits';
import type { PushPayload } from '#common/push';
import type { Clock } from '../../platform/clock';
import type { VapidKeys } from './push-keys';
import type { PushSubscription } from './push.entity';

/** After this long a push is stale, in our queue and in the push service's. */
export const PUSH_LIFE_MS = DAY_MS;
const TIMEOUT_MS = 10 * SECOND_MS;
// Apple asks for at most one new token an hour. web-push makes each good for twelve.
const TOKEN_KEPT_MS = 6 * HOUR_MS;
const REASON_LENGTH = 300;

export class PushSender {
  /** By the origin of the push service. */
  private readonly tokens = new Map<string, { authorization: string; signedAt: number }>();

  constructor(
    readonly keys: VapidKeys,
    private readonly clock: Clock,
  ) {}

  /** Posts one encrypted push (RFC 8291), and returns the push service's answer. */
  async post(to: PushSubscription, payload: PushPayload): Promise<{ status: number; reason: string }> {
    const { endpoint, p256dh, auth } = to;
    const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, JSON.stringify(payload), {
      headers: { Authorization: this.authorization(new URL(endpoint).origin) },
      TTL: PUSH_LIFE_MS / SECOND_MS,
      // Apple refuses a topic that does not decode as base64url.
      topic: Buffer.from(payload.tag).toString('base64url'),
    });
    // A redirect could lead to a host that is not a push service.
    const options = { method: 'POST', headers, body, redirect: 'manual' as const };
    const response = await fetch(endpoint, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
    // Microsoft gives its reason in a header, and the others in the body.
    const reason = (await response.text().catch(() => '')) || response.headers.get('x-wns-error-description') || '';
    return { status: response.status, reason: reason.slice(0, REASON_LENGTH) };
  }

  private authorization(origin: string): string {
    const now = +this.clock.now();
    for (const [known, { signedAt }] of this.tokens) if (now - signedAt > TOKEN_KEPT_MS) this.tokens.delete(known);
    const kept = this.tokens.get(origin);
    if (kept) return kept.authorization;
    const { publicKey, privateKey } = this.keys;
    const { Authorization } = getVapidHeaders(origin, `mailto:${firm.email}`, publicKey, privateKey, 'aes128gcm');
    this.tokens.set(origin, { authorization: Authorization, signedAt: now });
    return Authorization;
  }
}
