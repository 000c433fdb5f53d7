import type { Keyring } from '../../platform/keys/keyring';
import type { Gathered } from './gathering';
import type { Mail } from './mail.entity';

export interface MailBody {
  html: string;
  text: string;
  headers?: Record<string, string>;
  gathered?: Gathered;
}

export function packBody(body: MailBody, mail: Mail, keyring: Keyring): string {
  const json = JSON.stringify({ version: 1, ...body });
  return mail.holdsSecret ? keyring.seal(Buffer.from(json), `mail ${mail.id}`) : json;
}

export function unpackBody(mail: Mail, keyring: Keyring): MailBody | null {
  if (mail.body === null) return null;
  const json = mail.holdsSecret ? keyring.open(mail.body, `mail ${mail.id}`).toString() : mail.body;
  const { html, text, headers, gathered }: MailBody = JSON.parse(json);
  return { html, text, headers, gathered };
}
