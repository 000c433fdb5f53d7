import { displayName } from '#common/text';
import { toPerson } from '../../identity';
import type { MailCase, Verdict } from '../../mail';
import type { Client } from '../client.entity';
import { accessTo } from './access.entity';

/** A client's own address as it is now. If one of its logins signs in there, that login's standing decides. */
export async function toContact(setting: Pick<MailCase, 'em' | 'production'>, client: Client): Promise<Verdict> {
  if (client.isDemo && setting.production) return { moot: 'Its account is no longer in use.' };
  if (client.deactivatedAt) return { blocked: `${displayName(client)} is deactivated.` };
  if (!client.email) return { blocked: `${displayName(client)} has no email address.` };
  const login = (await accessTo(setting.em, [client])).find(({ account }) => account.email === client.email)?.account;
  return login ? toPerson({ ...setting, personId: login.id }) : { to: client.email };
}
