import { DAY_MS } from '#common/limits';
import { decrypt, encrypt } from '../aes-gcm';
import { addMs } from '../clock';
import type { Transaction } from '../database';
import { KeyedMutex } from '../keyed-mutex';
import type { Platform } from '../platform';
import { Refusal } from '../refusal';
import { hashToken } from '../tokens';
import { Operation } from './operation.entity';
import { reviveReply, storeReply } from './stored-reply';

/** A phone keeps trying for as long as it holds the action, and many clients open the app in tax season only. */
const OPERATION_LIFE_MS = 400 * DAY_MS;

export interface OperationId {
  /** The same for every repeat. Only its hash is stored. */
  name: string;
  /** Encrypts the reply, which then expires. Without one, the reply may hold nothing but ids, and is kept for good. */
  secret?: Buffer;
}

function openReply(reply: string, { name, secret }: OperationId): string {
  try {
    return secret ? decrypt(secret, Buffer.from(reply, 'base64'), name).toString() : reply;
  } catch {
    const message = 'This Operation-Id has already been used for something else.';
    throw new Refusal({ code: 'OPERATION_ID_REUSED', message });
  }
}

/** The one record of what has been done, which makes a repeat harmless. */
export class Operations {
  private readonly turns = new KeyedMutex();

  constructor(private readonly platform: Pick<Platform, 'db' | 'clock'>) {}

  /** Runs `work`, unless it has been done: then the answer is what it returned. A refusal or a fault is not remembered. */
  once<Reply extends object>(id: OperationId, work: () => Promise<Reply>): Promise<Reply> {
    return this.turns.run(id.name, async () => {
      const earlier = await this.recall<Reply>(id);
      if (earlier) return earlier;
      try {
        return await this.perform(id, work);
      } catch (error) {
        // Another process may have done it meanwhile, which is then why this try failed.
        const meanwhile = await this.recall<Reply>(id);
        if (meanwhile) return meanwhile;
        throw error;
      }
    });
  }

  /** For work that comes in parts. Records each as done in this transaction, and returns those that were not before. */
  async claimNew<Part>(tx: Transaction, parts: Part[], nameOf: (part: Part) => string): Promise<Part[]> {
    const keyOf = (part: Part): string => hashToken(nameOf(part));
    const sql = 'insert into operation (key) select unnest($1::text[]) on conflict do nothing returning key';
    const { rows } = await this.platform.db.query(sql, [parts.map(keyOf)], tx);
    return parts.filter((part) => rows.some(({ key }) => key === keyOf(part)));
  }

  async removeExpired(): Promise<void> {
    const { db, clock } = this.platform;
    await db.em().nativeDelete(Operation, { expiresAt: { $lt: clock.now() } });
  }

  private async recall<Reply>(id: OperationId): Promise<Reply | null> {
    const em = this.platform.db.em();
    const done = await em.findOne(Operation, { key: hashToken(id.name) });
    return done?.reply ? ((await reviveReply(em, JSON.parse(openReply(done.reply, id)))) as Reply) : null;
  }

  /** The row goes in before the first effect, so a repeat in another process waits there, and fails once this commits. */
  private async perform<Reply extends object>(
    { name, secret }: OperationId,
    work: () => Promise<Reply>,
  ): Promise<Reply> {
    const { db, clock } = this.platform;
    const key = hashToken(name);
    const expiresAt = secret ? addMs(clock.now(), OPERATION_LIFE_MS) : null;
    const outcome = await db.inOneCommit(
      (tx) => tx.insert(Operation, { key, expiresAt }),
      async () => {
        try {
          const result = await work();
          const json = storeReply(result);
          const reply = secret ? Buffer.concat(encrypt(secret, Buffer.from(json), name)).toString('base64') : json;
          await db.transaction((tx) => tx.nativeUpdate(Operation, { key }, { reply }));
          return result;
        } catch (error) {
          if (!(error instanceof Refusal)) throw error;
          // What was written on the way to a refusal, such as a count of guesses, must still commit.
          await db.transaction((tx) => tx.nativeDelete(Operation, { key }));
          return error;
        }
      },
    );
    if (outcome instanceof Refusal) throw outcome;
    return outcome;
  }
}
