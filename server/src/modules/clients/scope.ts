import { raw } from '@mikro-orm/core';
import { firm } from '#common/firm/current';
import { may } from '#common/permissions';
import type { Viewer } from '../../graphql/context';
import { idOrNone, type Transaction } from '../../platform/database';
import { notFound, Refusal } from '../../platform/refusal';
import { ClientAccess } from './access/access.entity';
import { Client } from './client.entity';

export type Reader = Pick<Viewer, 'id' | 'email' | 'isAdmin' | 'role' | 'clientIds' | 'ownClientId'>;

/** Under `$and`, so that spreading it beside a filter on the same property cannot replace it. */
type Condition<Key extends string> = { $and?: Record<Key, { $in: string[] }>[] };

const among = <Key extends string>(key: Key, ids: string[]): Condition<Key> => ({
  $and: [{ [key]: { $in: ids } } as Record<Key, { $in: string[] }>],
});

// A member of staff's own uploads are filed under a client with their id.
const ASSIGNED = 'select id from client where assignee_id = ? or id = ?';

/** Leaves out merged duplicates, and the clients that hold staff's own uploads. */
export const listed = (): object => ({
  mergedInto: null,
  id: { $nin: [raw('select id from account where role is not null')] },
});

export const accessEnded = (consequence: string): Refusal =>
  new Refusal({
    code: 'ACCESS_ENDED',
    message: `You no longer act for this client. ${consequence} If that is a mistake, call us at ${firm.phone.display}.`,
  });

/** Whose records someone may reach. `visibleIds` is the whole rule, and the rest put it to queries. */
export class Scope {
  constructor(private readonly viewer: Reader) {}

  /** Null for all clients. The ids only ever go into SQL, so they may be a subquery. */
  private visibleIds(): string[] | null {
    const { id, isAdmin, clientIds } = this.viewer;
    if (!isAdmin) return clientIds;
    return may(this.viewer, 'everyClient') ? null : [raw(ASSIGNED, [id, id])];
  }

  /** A condition on records whose `key` names their client. */
  sees<Key extends string>(key: Key): Condition<Key> {
    const ids = this.visibleIds();
    return ids ? among(key, ids) : {};
  }

  /** As `sees`, for a client's own part: answering a checklist, withdrawing a file, reading a reminder. */
  actsFor<Key extends string>(key: Key): Condition<Key> {
    return among(key, this.viewer.clientIds);
  }

  /** As `sees`, for records that may have only an address. Those are also seen by whoever signs in with it. */
  seesAddressed(key: string, emailKey: string): object {
    return this.visibleIds() ? { $or: [this.sees(key), { [key]: null, [emailKey]: this.viewer.email }] } : {};
  }

  /** For staff. An invitation names no client, and goes with any that its login acts for. */
  seesMail(): object {
    if (!this.visibleIds()) return {};
    const { id } = this.viewer;
    const logins = raw(`select account_id from client_access where revoked_at is null and client_id in (${ASSIGNED})`, [
      id,
      id,
    ]);
    return { $or: [this.sees('clientId'), { kind: 'invitation', personId: { $in: [logins] } }] };
  }

  /** Whether all of these clients are in the scope. */
  async covers(em: Transaction, ids: string[]): Promise<boolean> {
    if (!this.viewer.isAdmin) return ids.every((id) => this.viewer.clientIds.includes(id));
    return !this.visibleIds() || (await em.count(Client, { id: ids, ...this.sees('id') })) === new Set(ids).size;
  }

  /** Checks an id from outside, and follows a merge. A client beyond the scope is not found. */
  async requireClient(em: Transaction, given: string | null): Promise<string> {
    const wanted = idOrNone(given ?? '').toLowerCase();
    const { id: account, isAdmin, clientIds } = this.viewer;
    if (!isAdmin && clientIds.includes(wanted)) return wanted;
    const found = await em.findOne(Client, wanted, { fields: ['mergedInto'], disableIdentityMap: true });
    const id = found?.mergedInto?.id ?? wanted;
    if (await em.count(Client, { $and: [{ id }, listed(), this.sees('id')] })) return id;
    if (!isAdmin && (await em.count(ClientAccess, { account, client: id }))) throw accessEnded('This was not sent.');
    throw notFound('Client');
  }
}

export const scope = (viewer: Reader): Scope => new Scope(viewer);

/** The audit rows that someone may see. A client's include those of the duplicates that were merged into it. */
export function historyOf(viewer: Reader, clientId?: string | null): object {
  const visible = scope(viewer).sees('clientId');
  if (!clientId) return visible;
  const id = idOrNone(clientId);
  const ids = raw('select ?::uuid union all select id from client where merged_into_id = ?', [id, id]);
  return { ...visible, clientId: { $in: [ids] } };
}
