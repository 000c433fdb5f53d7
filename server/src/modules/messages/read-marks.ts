import { Entity, type Opt, Property } from '@mikro-orm/core';
import { Keyed } from '../../platform/keyed.entity';

/**
 * What each reader reads for themselves. It is unread for all until one reads it, and then for the others of that moment.
 * So someone who is given access later starts with only what nobody has read.
 */
@Entity({ abstract: true })
export abstract class Readable extends Keyed {
  /** When the first reader read it. */
  @Property({ type: 'datetime', nullable: true })
  readAt: Date | null = null;

  /** Who has yet to read it since then, or has marked it unread. */
  @Property({ type: 'array', defaultRaw: "'{}'" })
  unreadBy: Opt<string[]> = [];
}

export const unreadFor = (id: string): object => ({ $or: [{ readAt: null }, { unreadBy: { $contains: [id] } }] });

export const isUnreadFor = (id: string, { readAt, unreadBy }: Readable): boolean => !readAt || unreadBy.includes(id);

/** The caller holds the client's lock, and gives everyone who reads that side. */
export function markRead(rows: Readable[], by: string, readers: { id: string }[], now: Date): void {
  for (const row of rows) {
    row.unreadBy = (row.readAt ? row.unreadBy : readers.map(({ id }) => id)).filter((id) => id !== by);
    row.readAt ??= now;
  }
}
