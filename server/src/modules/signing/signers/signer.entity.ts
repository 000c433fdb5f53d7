import { Entity, ManyToOne, Property } from '@mikro-orm/core';
import type { Capacity, Drawing, Place } from '#common/signing';
import type { Transaction } from '../../../platform/database';
import { Keyed } from '../../../platform/keyed.entity';
import { ClientFile } from '../../documents';
import { Account } from '../../identity';
import { SignatureRequest } from '../requests/request.entity';

export enum SigningMethod {
  PASSWORD = 'PASSWORD',
  PASSKEY = 'PASSKEY',
  IN_PERSON = 'IN_PERSON',
  PAPER = 'PAPER',
}

/** How someone signed, as things stood then. A stored format. */
export interface Evidence {
  method: SigningMethod;
  typedName?: string;
  consent?: string;
  email?: string;
  address?: string;
  userAgent?: string;
  /** The member of staff who handed over the device, or recorded the paper. */
  witness?: string;
  /** The day written on the paper. */
  signedOn?: string;
}

export interface HandOver {
  by: string;
  /** The staff session on the device, which must have ended before the token works. */
  sessionId: string;
  until: number;
}

/** One person whose signature a request needs. */
@Entity({ tableName: 'signer' })
export class Signer extends Keyed {
  @ManyToOne({ entity: () => SignatureRequest, index: 'signer_by_request' })
  request!: SignatureRequest;

  @Property({ type: 'integer' })
  position!: number;

  /** The only login that can sign. With none, they sign in person or on paper. */
  @ManyToOne({ entity: () => Account, nullable: true, deleteRule: 'no action', index: 'signer_by_login' })
  account: Account | null = null;

  /** As it was when the request was sent, since a login can rename itself. */
  @Property({ type: 'text' })
  name!: string;

  @Property({ type: 'text' })
  capacity!: Capacity;

  @Property({ type: 'text', nullable: true })
  title: string | null = null;

  /** On the pages that are shown. */
  @Property({ type: 'json' })
  places!: Place[];

  @Property({ type: 'datetime', nullable: true })
  viewedAt: Date | null = null;

  @Property({ type: 'datetime', nullable: true })
  signedAt: Date | null = null;

  @Property({ type: 'json', nullable: true })
  evidence: Evidence | null = null;

  /** Kept only until it is in the sealed file, which is encrypted. */
  @Property({ type: 'json', nullable: true })
  drawing: Drawing | null = null;

  @ManyToOne({ entity: () => ClientFile, nullable: true, deleteRule: 'no action', index: 'signer_by_paper_file' })
  paperFile: ClientFile | null = null;

  @Property({ type: 'datetime', nullable: true })
  declinedAt: Date | null = null;

  @Property({ type: 'text', nullable: true })
  declineReason: string | null = null;

  @Property({ type: 'text', nullable: true, index: 'signer_by_hand_over' })
  handOverHash: string | null = null;

  @Property({ type: 'json', nullable: true })
  handOver: HandOver | null = null;
}

export const signersOf = (em: Transaction, request: SignatureRequest): Promise<Signer[]> =>
  em.find(Signer, { request }, { orderBy: { position: 'asc' }, populate: ['account'], refresh: true });
