import { randomUUID } from 'node:crypto';
import { hash } from '@node-rs/argon2';
import { DAY_MS } from '#common/limits';
import { foldForSearch } from '#common/text';
import { inviteSchema } from '#common/validation/account';
import { hashToken, randomToken } from '../../server/src/platform/tokens';
import { ApiClient } from './api-client';
import { newEmail, PASSWORD } from './people';

/** A running app, and a way into its database. */
export interface Installation {
  url: string;
  /** Where people reach it, if that is elsewhere. */
  appUrl?: string;
  now(): Date;
  sql(text: string, values?: unknown[]): Promise<any[]>;
}

// A hash carries its own cost, so the cheapest is checked by the same code as any other.
const passwordHash = hash(PASSWORD, { memoryCost: 8, timeCost: 1 });

function insert({ sql }: Installation, table: string, row: object) {
  const places = Object.keys(row).map((_, index) => `$${index + 1}`);
  return sql(`insert into ${table} (${Object.keys(row)}) values (${places})`, Object.values(row));
}

/** Someone who has an account, signed in without the password being checked or the sign-in being logged. */
export async function insertSession(app: Installation, email: string, password: string) {
  const [account] = await app.sql('select id, role from account where email = $1', [email]);
  const [person, token, now] = [new ApiClient(app.url), randomToken(), app.now()];
  await insert(app, 'session', {
    id: randomUUID(),
    account_id: account.id,
    token_hash: hashToken(token),
    address: person.address,
    user_agent: 'node',
    created_at: now,
    expires_at: new Date(+now + (account.role ? 1 : 30) * DAY_MS),
  });
  person.cookie = `${app.appUrl?.startsWith('https:') ? '__Host-' : ''}portal_session=${token}`;
  const { sessionRefresh } = await person.query('mutation { sessionRefresh { accessToken } }');
  if (!sessionRefresh.accessToken) throw new Error(`Failed to sign in. The app refuses a session for ${email}.`);
  return Object.assign(person, { token: sessionRefresh.accessToken, id: account.id, email, password });
}

/** A new client, signed in. For one who has really been invited, and has the mail to show for it, see `enrolClient`. */
export async function insertClient(app: Installation, details: object = {}, role: string | null = null) {
  const blank = { email: newEmail(), firstName: 'Sample', lastName: 'Client' };
  const { email, firstName, lastName, companyName, phone } = inviteSchema.parse({ ...blank, ...details });
  const now = app.now();
  const id = randomUUID();
  const person = {
    id,
    email,
    first_name: firstName,
    last_name: lastName,
    company_name: companyName,
    phone,
    search_text: foldForSearch([firstName, lastName, companyName, email].join(' ')),
    is_demo: false,
    created_at: now,
    updated_at: now,
  };
  await insert(app, 'account', { ...person, role, password_hash: await passwordHash, accepted_at: now });
  if (!role) {
    await insert(app, 'client', { ...person, kind: 'PERSON' });
    await insert(app, 'client_access', { id, client_id: id, account_id: id, is_own: true, granted_at: now });
  }
  return insertSession(app, email, PASSWORD);
}

/** Makes a client of each login that a statement has inserted. */
export const CLIENTS_FOR_LOGINS = `
  with made as (
    insert into client (id, kind, email, first_name, last_name, search_text, created_at, updated_at)
    select id, 'PERSON', email, first_name, last_name, search_text, created_at, updated_at from account
    where role is null and not exists (select from client_access where account_id = account.id) returning id)
  insert into client_access (id, client_id, account_id, is_own, granted_at) select id, id, id, true, now() from made`;
