import { displayName, withStop } from '#common/text';
import type { Block } from '../../platform/mail/layout';
import type { Client } from '../clients';
import type { Account } from '../identity';

/** Says whom the mail is about, unless that is its reader. */
export function greeting(reader: Pick<Account, 'id' | 'firstName'>, client?: Client): Block[] {
  const hello = { paragraph: reader.firstName ? `Hello ${reader.firstName},` : 'Hello,' };
  return !client || client.id === reader.id
    ? [hello]
    : [hello, { paragraph: `This is for ${withStop(displayName(client))}` }];
}
