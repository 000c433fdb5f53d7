import { createECDH, ECDH } from 'node:crypto';
import { StartupError } from '../../platform/errors';

const CURVE = 'prime256v1';

export interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

/** The public half follows from the private one, so there is one setting and no pair to mismatch. */
export function vapidKeys(secret: string): VapidKeys {
  const privateKey = Buffer.from(secret, 'base64');
  const pair = createECDH(CURVE);
  try {
    pair.setPrivateKey(privateKey);
  } catch {
    throw new StartupError('VAPID_PRIVATE_KEY must be 32 random bytes in base64.');
  }
  return { publicKey: pair.getPublicKey('base64url'), privateKey: privateKey.toString('base64url') };
}

/** Whether a device's key is an uncompressed point on the curve, without which nothing can be encrypted for it. */
export function isDeviceKey(key: string): boolean {
  const point = Buffer.from(key, 'base64url');
  try {
    return point.length === 65 && ECDH.convertKey(point, CURVE).length === 65;
  } catch {
    return false;
  }
}
