import { randomUUID } from 'node:crypto';
import { Entity, type Opt, PrimaryKey } from '@mikro-orm/core';

/** A record that has a random id from the moment it is made. */
@Entity({ abstract: true })
export abstract class Keyed {
  @PrimaryKey({ type: 'uuid' })
  id: Opt<string> = randomUUID();
}
