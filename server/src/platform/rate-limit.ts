import { isIP } from 'node:net';
import { RateLimiterPostgres, RateLimiterRes } from 'rate-limiter-flexible';
import { DAY_MS, type Rate, rates, SECOND_MS } from '#common/limits';
import { formatWait } from '#common/time';
import { type Database, isUuid, type Transaction } from './database';
import { networkOf } from './network';
import { Refusal } from './refusal';
import { hashToken } from './tokens';

export type RateName = keyof typeof rates;

interface Who {
  accountId?: string;
  address?: string;
}

interface Attempt {
  /** The refusal's first sentence. The second says when to try again. */
  reason: string;
  /** How many to count, if not one. */
  count?: number;
  /** Counts inside this transaction, which must commit even on a refusal, or the block is rolled back with it. */
  tx?: Transaction;
  /** Whom to name if this starts a block. A key that is a network address or an account's id speaks for itself. */
  who?: Who;
}

const stored = (key: string): string => hashToken(key.split(' ').map(networkOf).join(' '));

function tooMany(reason: string, { msBeforeNext }: RateLimiterRes): Refusal {
  const retryAfterSeconds = Math.max(1, Math.ceil(msBeforeNext / SECOND_MS));
  const message = `${reason} Please try again in ${formatWait(retryAfterSeconds)}.`;
  return new Refusal({ code: 'RATE_LIMITED', message, retryAfterSeconds });
}

/** Counters live in the database, so they hold across restarts and across processes. Keys are stored hashed. */
export class RateLimits {
  /** Told of the refusal that starts a block, and not of those that follow it. */
  onBlock?: (reason: string, who: Who, tx?: Transaction) => Promise<void>;

  constructor(
    private readonly db: Database,
    private readonly scale: number,
  ) {}

  /** Counts one, and throws a RATE_LIMITED refusal if it is one too many. */
  async consume(name: RateName, key: string, { reason, count = 1, tx, who }: Attempt): Promise<void> {
    const limiter = this.limiter(name, tx);
    try {
      await limiter.consume(stored(key), count);
    } catch (error) {
      if (!(error instanceof RateLimiterRes)) throw error;
      if (error.consumedPoints - count <= limiter.points) {
        const named = { accountId: isUuid(key) ? key : undefined, address: isIP(key) ? key : undefined };
        await this.onBlock?.(`${reason} (${name})`, who ?? named, tx);
      }
      throw tooMany(reason, error);
    }
  }

  /** Throws if `consume` would, and counts nothing. */
  async check(name: RateName, key: string, { reason }: Attempt): Promise<void> {
    const used = await this.limiter(name).get(stored(key));
    if (used?.remainingPoints === 0) throw tooMany(reason, used);
  }

  /** Like `consume`, for something that is sent in many requests. Only the first with this `id` in a day counts. */
  async consumeOnce(name: RateName, key: string, id: string, attempt: Attempt): Promise<void> {
    const marker = `${name} counted:${hashToken(`${key} ${id}`)}`;
    const { rows } = await this.db.query('select from rate_limit where key = $1', [marker], attempt.tx);
    if (rows.length > 0) return;
    await this.consume(name, key, attempt);
    const remember = 'insert into rate_limit (key, expire) values ($1, $2) on conflict do nothing';
    await this.db.query(remember, [marker, Date.now() + DAY_MS], attempt.tx);
  }

  /** Takes back one that turned out not to count. */
  async refund(name: RateName, key: string): Promise<void> {
    await this.limiter(name).reward(stored(key));
  }

  async clear(name: RateName, key: string): Promise<void> {
    await this.limiter(name).delete(stored(key));
  }

  async removeExpired(now: Date): Promise<void> {
    await this.db.em().execute('delete from rate_limit where expire < ?', [now.getTime()]);
  }

  private limiter(name: RateName, tx?: Transaction): RateLimiterPostgres {
    const rate: Rate = rates[name];
    return new RateLimiterPostgres({
      // Dropping the statement's name keeps it unprepared: the embedded database shares one session among processes.
      storeClient: {
        query: ({ text, values }: { text: string; values: unknown[] }) => this.db.query(text, values, tx),
      },
      storeType: 'client',
      tableName: 'rate_limit',
      tableCreated: true,
      clearExpiredByTimeout: false,
      keyPrefix: name,
      points: rate.max * this.scale,
      duration: rate.windowMs / SECOND_MS,
      blockDuration: rate.blockMs / SECOND_MS,
    });
  }
}
