import { firm } from '#common/firm/current';
import { displayName } from '#common/text';
import { type Account, toPersonIfOpen } from '../../identity';
import { type Draft, mailKind } from '../../mail';
import type { Client } from '../client.entity';

const ACCESS_GIVEN = mailKind({ name: 'access', judge: toPersonIfOpen });

/** For a login that is already in use. A new one gets an invitation instead. */
export function accessMail(to: Account, client: Client, appUrl: string): Draft {
  const whose = displayName(client);
  const subject = `You can now act for ${whose} in the client portal`;
  const closing = [
    { button: 'Open the portal', url: `${appUrl}/client-portal` },
    { smallPrint: `If you did not expect this, call us at ${firm.phone.display}.` },
  ];
  const part = [{ paragraph: 'You can see their documents, messages and invoices, and send what we ask for.' }];
  return {
    kind: ACCESS_GIVEN,
    to,
    client: client.id,
    subject,
    heading: subject,
    blocks: [...part, ...closing],
    gathered: { subject: 'You can now act for more people in the client portal', opening: [], whose, part, closing },
  };
}
