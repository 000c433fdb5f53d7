const utf8 = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);

/** Browsers offer none over plain HTTP, which is how a phone reaches a trial on the office network. */
export const canEncrypt = (): boolean => Boolean(crypto.subtle);

async function cipher(secret: string, index: number): Promise<[AesGcmParams, CryptoKey]> {
  const iv = new DataView(new ArrayBuffer(12));
  iv.setUint32(8, index);
  const raw = await crypto.subtle.digest('SHA-256', utf8(secret));
  const key = await crypto.subtle.importKey('raw', raw, 'AES-GCM', false, ['encrypt', 'decrypt']);
  return [{ name: 'AES-GCM', iv }, key];
}

/** AES-256-GCM, with `index` as the nonce. So one secret must never encrypt two different things under one index. */
export async function encrypt(secret: string, index: number, bytes: BufferSource): Promise<ArrayBuffer> {
  return crypto.subtle.encrypt(...(await cipher(secret, index)), bytes);
}

/** It throws an OperationError if the secret is wrong or the bytes have changed. */
export async function decrypt(secret: string, index: number, bytes: BufferSource): Promise<ArrayBuffer> {
  return crypto.subtle.decrypt(...(await cipher(secret, index)), bytes);
}
