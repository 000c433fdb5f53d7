import { randomUUID } from 'node:crypto';
import { plural } from '#common/text';
import type { Viewer } from '../../../graphql/context';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { Refusal } from '../../../platform/refusal';
import type { Actor, AuditService } from '../../audit';
import { accessTo, type ClientAccess } from '../access/access.entity';
import type { AccessService } from '../access/access.service';
import type { AddressService } from '../address.service';
import { refuseIfTooMany } from '../bulk/failure';
import { type Client, lockClients } from '../client.entity';
import { scope } from '../scope';

const invalid = (message: string): Refusal => new Refusal({ code: 'INVALID_INPUT', field: 'clientIds', message });

/** Clients who are handled together. */
export class HouseholdService {
  constructor(
    private readonly platform: Platform,
    private readonly use: { access: AccessService; addresses: AddressService; audit: AuditService },
  ) {}

  join(viewer: Viewer, clientIds: string[]): Promise<void> {
    return this.platform.db.transaction(async (tx) => {
      const ids = await this.required(tx, viewer, clientIds);
      if (ids.length < 2) throw invalid('A household needs at least two clients.');
      await this.unite(tx, viewer, ids);
    });
  }

  /** Makes one household of these clients, and of any that they are already with. */
  async unite(tx: Transaction, actor: Actor | null, ids: string[]): Promise<void> {
    const members = await this.lockWithHouseholds(tx, ids);
    const householdId = members.find((member) => member.householdId)?.householdId ?? randomUUID();
    for (const member of members.filter((each) => each.householdId !== householdId)) {
      member.householdId = householdId;
      this.use.audit.record(tx, 'HOUSEHOLD_JOINED', actor, { person: member });
    }
  }

  /**
   * These clients leave, together, and afterwards no login and no address serves both sides. A login that acts for both
   * goes with them if `loginIds` names it. With no such list, it follows its own client.
   */
  split(viewer: Viewer, clientIds: string[], loginIds?: string[] | null): Promise<void> {
    const { access, addresses, audit } = this.use;
    return this.platform.db.transaction(async (tx) => {
      const ids = await this.required(tx, viewer, clientIds);
      const members = await this.lockWithHouseholds(tx, ids);
      const leaving = members.filter(({ id }) => ids.includes(id));
      const staying = members.filter(({ id }) => !ids.includes(id));
      if (staying.length === 0 || new Set(members.map(({ householdId }) => householdId)).size > 1) {
        throw invalid('Choose some members of one household, and not all. It may have been split already.');
      }
      const rows = await accessTo(tx, members);
      const sideOf = (client: Client): Client[] => (leaving.includes(client) ? leaving : staying);
      const sideOfAddress = new Map<string, Client[]>();
      for (const login of new Set(rows.map(({ account }) => account))) {
        const own = rows.filter(({ account }) => account === login);
        const sides = new Set(own.map(({ client }) => sideOf(client)));
        const usual = sideOf((own.find(({ isOwn }) => isOwn) ?? (own[0] as ClientAccess)).client);
        const side = sides.size > 1 && loginIds ? (loginIds.includes(login.id) ? leaving : staying) : usual;
        sideOfAddress.set(login.email, side);
        for (const { client } of own) if (sideOf(client) !== side) await access.end(tx, viewer, client, login);
      }
      // A shared address that nobody signs in with stays with those who stay.
      for (const client of [...staying, ...leaving].filter(({ email }) => email)) {
        const side = sideOfAddress.get(client.email) ?? sideOf(client);
        sideOfAddress.set(client.email, side);
        if (side !== sideOf(client)) await addresses.set(tx, viewer, client, '');
      }
      for (const side of [leaving, staying]) {
        const householdId = side.length > 1 ? randomUUID() : null;
        for (const member of side) {
          member.householdId = householdId;
          const rest = side.filter((other) => other !== member).length;
          audit.record(tx, 'HOUSEHOLD_SPLIT', viewer, {
            person: member,
            detail: rest ? `With ${plural(rest, 'other')}` : 'Alone',
          });
        }
      }
    });
  }

  private async required(tx: Transaction, viewer: Viewer, given: string[]): Promise<string[]> {
    refuseIfTooMany(given, 'clientIds');
    const ids = new Set<string>();
    for (const id of given) ids.add(await scope(viewer).requireClient(tx, id));
    return [...ids];
  }

  private async lockWithHouseholds(tx: Transaction, ids: string[]): Promise<Client[]> {
    if (ids.length === 0) return [];
    await tx.flush();
    const sql =
      'select id from client where id in (?) or household_id in (select household_id from client where id in (?))';
    const rows = await tx.execute<{ id: string }[]>(sql, [ids, ids]);
    return lockClients(
      tx,
      rows.map(({ id }) => id),
    );
  }
}
