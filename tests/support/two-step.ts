import { createHmac } from 'node:crypto';
import { type ApiClient, USER_ERRORS } from './api-client';

/** RFC 6238, written apart from the server's library so that each checks the other. */
export function totp(key: string, at = Date.now()) {
  const digits = Array.from(key.replaceAll(' ', ''), (letter) => 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567'.indexOf(letter));
  const bits = digits.map((digit) => digit.toString(2).padStart(5, '0')).join('');
  const secret = Buffer.from(bits.match(/.{8}/g)!.map((byte) => parseInt(byte, 2)));
  const step = Buffer.alloc(8);
  step.writeBigUInt64BE(BigInt(Math.floor(at / 30_000)));
  const digest = createHmac('sha1', secret).update(step).digest();
  return String((digest.readUInt32BE(digest[19]! & 15) & 0x7fffffff) % 1e6).padStart(6, '0');
}

/** Calls a mutation that asks for the person's password again. */
export async function confirmed(person: ApiClient, name: string, more: object = {}, fields = '') {
  const type = 'id' in more ? 'ConfirmedIdInput' : 'ConfirmInput';
  const mutation = `mutation ($input: ${type}!) { ${name}(input: $input) { ${fields} ${USER_ERRORS} } }`;
  return (await person.query(mutation, { input: { password: person.password, ...more } }))[name];
}

/** What staff must do in production before anything else. The person's session stays open. */
export async function addAuthenticator(
  person: ApiClient,
): Promise<{ key: string; uri: string; recoveryCodes: string[] }> {
  const { key, uri } = await confirmed(person, 'authenticatorBegin', {}, 'key uri');
  const { recoveryCodes, userErrors } = await person.mutate('authenticatorAdd', { code: totp(key) }, 'recoveryCodes');
  if (userErrors.length > 0) throw new Error(userErrors[0].message);
  return { key, uri, recoveryCodes };
}
