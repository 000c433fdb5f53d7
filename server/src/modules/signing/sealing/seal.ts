import { createPrivateKey, type KeyObject, sign, webcrypto } from 'node:crypto';
import { firm } from '#common/firm/current';
import { DAY_MS } from '#common/limits';
import { addMs } from '../../../platform/clock';
import { firmSecret } from '../../../platform/keys/firm-secret';
import type { Platform } from '../../../platform/platform';
import type { SealDetails, Unsealed } from '../../documents';

const KEY_BITS = 3072;
const ALGORITHM = { name: 'RSASSA-PKCS1-v1_5', hash: 'SHA-256' };
const LIFE_MS = 50 * 365 * DAY_MS;

interface Keys {
  key: KeyObject;
  certificate: Buffer;
}

/** A key and a certificate signed by it, as JSON. A stored format. */
async function makeKeys(now: Date): Promise<Buffer> {
  const x509 = await import('@peculiar/x509');
  const shape = { ...ALGORITHM, modulusLength: KEY_BITS, publicExponent: new Uint8Array([1, 0, 1]) };
  const keys = await webcrypto.subtle.generateKey(shape, true, ['sign', 'verify']);
  const { digitalSignature, nonRepudiation } = x509.KeyUsageFlags;
  const certificate = await x509.X509CertificateGenerator.createSelfSigned(
    {
      name: [{ CN: ['Document seal'] }, { O: [firm.name.slice(0, 64)] }],
      notBefore: addMs(now, -DAY_MS),
      notAfter: addMs(now, LIFE_MS),
      signingAlgorithm: ALGORITHM,
      keys,
      extensions: [new x509.KeyUsagesExtension(digitalSignature | nonRepudiation, true)],
    },
    webcrypto,
  );
  const key = Buffer.from(await webcrypto.subtle.exportKey('pkcs8', keys.privateKey)).toString('base64');
  return Buffer.from(JSON.stringify({ key, certificate: certificate.toString('base64') }));
}

/** The firm's seal. Its key is made on first use, and never leaves the server's own process. */
export class Seal {
  private keys?: Keys;

  constructor(private readonly platform: Platform) {}

  /** All that the reader needs in order to make room for it. */
  async details(): Promise<SealDetails> {
    return {
      certificate: (await this.load()).certificate,
      signatureLength: KEY_BITS / 8,
      at: this.platform.clock.now(),
    };
  }

  async apply({ bytes, toSign, signatureAt }: Unsealed): Promise<Buffer> {
    const sealed = Buffer.from(bytes);
    sealed.write(sign('sha256', toSign, (await this.load()).key).toString('hex'), signatureAt, 'latin1');
    return sealed;
  }

  private async load(): Promise<Keys> {
    if (this.keys) return this.keys;
    const secret = await firmSecret(this.platform, 'seal', () => makeKeys(this.platform.clock.now()));
    const stored: Record<keyof Keys, string> = JSON.parse(secret.toString());
    const key = createPrivateKey({ key: Buffer.from(stored.key, 'base64'), format: 'der', type: 'pkcs8' });
    return (this.keys = { key, certificate: Buffer.from(stored.certificate, 'base64') });
  }
}
