import { createHash } from 'node:crypto';
import { decrypt, encrypt } from '../aes-gcm';
import type { SealedContext } from './sealed-columns';

/** Names a master key, given in base64, without giving it away. */
export const keyId = (key: string): string =>
  createHash('sha256').update(Buffer.from(key, 'base64')).digest('hex').slice(0, 16);

/** Seals small secrets under the master key, as `v1.<key id>.<base64url>`. The id lets an older key still open its own. */
export class Keyring {
  readonly currentId: string;
  private readonly current: Buffer;
  private readonly keys: Map<string, Buffer>;

  constructor(masterKey: string, oldMasterKeys: string[]) {
    this.current = Buffer.from(masterKey, 'base64');
    this.currentId = keyId(masterKey);
    this.keys = new Map([masterKey, ...oldMasterKeys].map((key) => [keyId(key), Buffer.from(key, 'base64')]));
  }

  get ids(): string[] {
    return [...this.keys.keys()];
  }

  /** `context` names the record, so a value copied to another row does not open. List its column in sealed-columns.ts. */
  seal(plain: Buffer, context: SealedContext): string {
    return `v1.${this.currentId}.${Buffer.concat(encrypt(this.current, plain, context)).toString('base64url')}`;
  }

  open(sealed: string, context: SealedContext): Buffer {
    const [version, id = '', body = ''] = sealed.split('.');
    if (version !== 'v1') throw new Error(`Sealed value has the unknown format "${version}".`);
    const key = this.keys.get(id);
    if (!key) throw new Error(`Master key ${id} is in neither MASTER_KEY nor OLD_MASTER_KEYS.`);
    return decrypt(key, Buffer.from(body, 'base64url'), context);
  }
}
