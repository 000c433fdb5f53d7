import type { Change } from '#common/edits';
import type { Named } from '#common/text';
import { CLIENT_FIELDS, type ClientDetails } from '#common/validation/client';
import type { Database } from '../../../platform/database';
import { Account, reserved } from '../../identity';
import { IMPORTED } from '../bulk/steps';
import { Client } from '../client.entity';

/** A client as it now stands, with what an import must respect of its past. */
export interface Known extends Pick<Client, keyof ClientDetails | 'id' | 'email' | 'formerEmails' | 'householdId'> {
  mergedInto: string | null;
  isDeactivated: boolean;
  /** Edits that people made in the portal. */
  edits: Change[];
  /** Someone signs in, or is invited to, at its present address. */
  addressSignsIn: boolean;
  /** It was once taken out of a household. */
  wasParted: boolean;
}

/** What a list is compared with. */
export interface Standing {
  /** Every `Known`, oldest first, as JSON. It stays text until it reaches the thread that plans. */
  clients: string;
  staff: (Named & { id: string })[];
  /** Addresses that cannot be a client's, each with the reason. */
  barred: Map<string, string>;
}

const knownSql = (columns: string[]): string => `
  with past as (
    select client_id, bool_or(action = 'HOUSEHOLD_SPLIT') as parted,
      jsonb_path_query_array(jsonb_agg(changes) filter (where action = 'DETAILS_CHANGED' and changes is not null), '$[*][*]') as edits
    from audit_event where action = 'HOUSEHOLD_SPLIT' or (action = 'DETAILS_CHANGED' and detail <> $1) group by client_id)
  select coalesce(json_agg(json_build_object(${columns.join(', ')},
      'isDeactivated', client.deactivated_at is not null,
      'edits', coalesce(edits, '[]'),
      'wasParted', coalesce(parted, false),
      'addressSignsIn', exists (
        select from client_access join account on account.id = account_id
        where client_access.client_id = client.id and revoked_at is null and account.email = client.email)
    ) order by client.created_at, client.id), '[]')::text as clients
  from client left join past on past.client_id = client.id
  where merged_into_id is not null or client.id not in (select id from account where role is not null)`;

export async function readStanding(db: Database, adminEmails: string[]): Promise<Standing> {
  const { properties } = db.orm.getMetadata().get(Client);
  const names = [...CLIENT_FIELDS, 'id', 'email', 'formerEmails', 'householdId', 'mergedInto'] as const;
  const columns = names.map((name) => `'${name}', client.${properties[name].fieldNames[0]}`);
  const [{ clients }] = (await db.query(knownSql(columns), [IMPORTED])).rows;
  const members = await db.em().find(Account, { role: { $ne: null }, deactivatedAt: null });
  const staff = members.map(({ id, email, firstName, lastName, companyName }) => {
    return { id, email, firstName, lastName, companyName };
  });
  const barred = new Map(adminEmails.map((email) => [email, reserved(email)]));
  for (const { email } of staff) barred.set(email, `${email} belongs to a member of staff.`);
  return { clients, staff, barred };
}
