import { Entity, Index, PrimaryKey, Property } from '@mikro-orm/core';

/** One address that has asked for the calculator or been sent a code, and its latest code. */
@Entity({ tableName: 'calculator_request' })
@Index({ name: 'calculator_request_newest', properties: ['requestedAt', 'id'] })
export class CalculatorLead {
  @PrimaryKey({ type: 'uuid' })
  id!: string;

  @Property({ type: 'text', unique: true })
  email!: string;

  /** The latest request, or when staff first sent a code without one. */
  @Property({ type: 'datetime' })
  requestedAt!: Date;

  /** No code has been sent since the latest request. */
  @Property({ type: 'boolean' })
  isWaiting!: boolean;

  /** Holds the code that trial mode prints, which production refuses. */
  @Property({ type: 'boolean' })
  isDemo!: boolean;

  @Property({ type: 'text', nullable: true, index: 'calculator_request_by_code' })
  codeHash: string | null = null;

  @Property({ type: 'datetime', nullable: true })
  issuedAt: Date | null = null;

  @Property({ type: 'datetime', nullable: true })
  expiresAt: Date | null = null;

  @Property({ type: 'datetime', nullable: true })
  revokedAt: Date | null = null;

  @Property({ type: 'datetime', nullable: true })
  lastUsedAt: Date | null = null;
}
