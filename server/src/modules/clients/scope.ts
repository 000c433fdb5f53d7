import type { Viewer } from '../../graphql/context';
import { idOrNone, type Transaction } from '../../platform/database';
import { notFound } from '../../platform/refusal';
import { Account } from '../identity';

/** A viewer, or the account of someone who is to be told of something. */
export type Reader = Pick<Viewer, 'id' | 'email' | 'isAdmin'>;

/** Under `$and`, so that spreading it beside a filter on the same property cannot replace it. */
type Condition<Key extends string> = { $and?: Record<Key, { $in: string[] }>[] };

const among = <Key extends string>(key: Key, ids: string[]): Condition<Key> => ({
  $and: [{ [key]: { $in: ids } } as Record<Key, { $in: string[] }>],
});

/**
 * Whose records someone may reach. The first two methods are the whole rule, and the rest put it to queries. Their ids
 * only ever go into SQL, so either may give a `raw` subquery in place of a list.
 */
export class Scope {
  constructor(readonly viewer: Reader) {}

  /** The clients whose own part the viewer may play: answering a checklist, withdrawing a file, reading a reminder. */
  ownIds(): string[] {
    return [this.viewer.id];
  }

  /** The clients whose records the viewer may see, or null for all of them. */
  visibleIds(): string[] | null {
    return this.viewer.isAdmin ? null : this.ownIds();
  }

  /** A condition on records whose `key` names their client. */
  sees<Key extends string>(key: Key): Condition<Key> {
    const ids = this.visibleIds();
    return ids ? among(key, ids) : {};
  }

  actsFor<Key extends string>(key: Key): Condition<Key> {
    return among(key, this.ownIds());
  }

  /** As `sees`, for records that may have only an address. Those are also seen by whoever signs in with it. */
  seesAddressed(key: string, emailKey: string): object {
    return this.visibleIds() ? { $or: [this.sees(key), { [key]: null, [emailKey]: this.viewer.email }] } : {};
  }

  /** Checks an id from outside. A client beyond the scope is not found, and neither is a member of staff. */
  async requireClient(em: Transaction, id: string): Promise<string> {
    if (await em.count(Account, { id: idOrNone(id), role: null, ...this.sees('id') })) return id.toLowerCase();
    throw notFound('Client');
  }
}

export const scope = (viewer: Reader): Scope => new Scope(viewer);

/** Those of these people who may be told of a client's affairs, by mail or by push. */
export async function whoSee<Person extends Reader>(
  em: Transaction,
  people: Person[],
  clientId: string,
): Promise<Person[]> {
  const allowed: Person[] = [];
  for (const person of people) {
    const theirs = scope(person);
    if (!theirs.visibleIds() || (await em.count(Account, { id: clientId, ...theirs.sees('id') }))) allowed.push(person);
  }
  return allowed;
}
