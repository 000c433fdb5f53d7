import { BigIntType, Entity, Index, ManyToOne, Property } from '@mikro-orm/core';
import type { Size } from '#common/signing';
import { Keyed } from '../../../platform/keyed.entity';
import { Client } from '../../clients';
import { ClientFile } from '../../documents';
import { Account } from '../../identity';

export enum SignatureStatus {
  WAITING = 'WAITING',
  SEALING = 'SEALING',
  SIGNED = 'SIGNED',
  DECLINED = 'DECLINED',
  EXPIRED = 'EXPIRED',
  CANCELLED = 'CANCELLED',
}

const { WAITING, SEALING, SIGNED, DECLINED, EXPIRED, CANCELLED } = SignatureStatus;

/** Where each status can lead. The audit log is the history. */
const MOVES: Record<SignatureStatus, SignatureStatus[]> = {
  WAITING: [SEALING, DECLINED, EXPIRED, CANCELLED],
  SEALING: [SIGNED],
  SIGNED: [],
  DECLINED: [CANCELLED],
  EXPIRED: [WAITING, CANCELLED],
  CANCELLED: [],
};

export const CANCELLABLE = [WAITING, DECLINED, EXPIRED];

const FILE = { entity: () => ClientFile, nullable: true, deleteRule: 'no action' } as const;

/** A document that is out for signing. What its signers see is the blob with its id or, with no copy, the original. */
@Entity({ tableName: 'signature_request' })
@Index({ name: 'signature_request_by_state', properties: ['state', 'createdAt', 'id'] })
export class SignatureRequest extends Keyed {
  @ManyToOne({ entity: () => Client, index: 'signature_request_by_client' })
  client!: Client;

  @Property({ type: 'text' })
  title!: string;

  /** Let go of when the request is cancelled. */
  @ManyToOne({ ...FILE, index: 'signature_request_by_original' })
  original: ClientFile | null = null;

  @Property({ type: 'text' })
  originalSha256!: string;

  /** The original's pages that are shown and signed, if not all of them. */
  @Property({ type: 'json', nullable: true })
  excerpt: number[] | null = null;

  /** Of the flat copy. A PDF that the server wrote needs none. */
  @Property({ type: 'text', nullable: true })
  copySha256: string | null = null;

  @Property({ type: 'json' })
  pageSizes!: Size[];

  /** May still say WAITING for a few minutes after it has expired. `statusAt` does not. */
  @Property({ type: 'text' })
  state!: SignatureStatus;

  @ManyToOne({ entity: () => Account })
  sentBy!: Account;

  @Property({ type: 'text' })
  sentByName!: string;

  @Property({ type: 'datetime' })
  createdAt!: Date;

  @Property({ type: 'datetime' })
  expiresAt!: Date;

  @Property({ type: 'datetime', nullable: true })
  chasedAt: Date | null = null;

  /** When it last ceased to wait. */
  @Property({ type: 'datetime', nullable: true })
  endedAt: Date | null = null;

  @ManyToOne({ ...FILE, index: 'signature_request_by_signed_file' })
  signedFile: ClientFile | null = null;

  /** For an engagement letter: the id of its template, which may since have been deleted. */
  @Property({ type: 'text', nullable: true })
  letterTemplate: string | null = null;

  @Property({ type: 'integer', nullable: true })
  letterYear: number | null = null;

  @Property({ type: new BigIntType('number'), nullable: true })
  letterFee: number | null = null;

  statusAt(now: Date): SignatureStatus {
    return this.state === WAITING && this.expiresAt <= now ? EXPIRED : this.state;
  }

  moveTo(state: SignatureStatus, now: Date): void {
    if (!MOVES[this.state].includes(state))
      throw new Error(`A signature request cannot go from ${this.state} to ${state}.`);
    this.state = state;
    if (state !== SIGNED) this.endedAt = state === WAITING ? null : now;
  }
}

/** A condition on the requests that can be signed now. */
export const openAt = (now: Date): { state: SignatureStatus; expiresAt: { $gt: Date } } => ({
  state: WAITING,
  expiresAt: { $gt: now },
});
