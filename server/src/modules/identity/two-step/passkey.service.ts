import { isIP } from 'node:net';
import type * as WebAuthn from '@simplewebauthn/server';
import * as z from 'zod';
import { firm } from '#common/firm/current';
import { MINUTE_MS } from '#common/limits';
import { displayName } from '#common/text';
import type { Viewer } from '../../../graphql/context';
import { addMs } from '../../../platform/clock';
import type { Platform } from '../../../platform/platform';
import { hashToken } from '../../../platform/tokens';
import type { Account } from '../accounts/account.entity';
import { Passkey, PasskeyChallenge } from './passkey.entity';

const CEREMONY_MS = 5 * MINUTE_MS;

// Its certificate parsers are slow to load, and most runs of the command never need them.
const webAuthn = (): Promise<typeof WebAuthn> => import('@simplewebauthn/server');

// The library checks the rest. WebAuthn caps a credential id at 1,023 bytes.
const answerSchema = z.object({
  id: z.base64url().max(1364),
  response: z.object({ clientDataJSON: z.base64url() }),
});

function readAnswer<Answer>(json: string): { answer: Answer; challenge: string } | null {
  try {
    const answer = JSON.parse(json);
    const clientData = Buffer.from(answerSchema.parse(answer).response.clientDataJSON, 'base64url').toString();
    return { answer, challenge: z.string().parse(JSON.parse(clientData).challenge) };
  } catch {
    return null;
  }
}

export type Credential = Pick<Passkey, 'credentialId' | 'publicKey' | 'counter'>;

/** The WebAuthn ceremonies. A device must verify its user, by PIN or biometrics, so a passkey is both steps by itself. */
export class PasskeyService {
  private readonly expected: { expectedOrigin: string; expectedRPID: string; requireUserVerification: true };

  constructor(private readonly platform: Platform) {
    const url = new URL(platform.appUrl);
    // Browsers refuse passkeys at a numeric address, and a trial's 127.0.0.1 is also reached as localhost.
    if (url.hostname === '[::1]' || (isIP(url.hostname) && url.hostname.startsWith('127.'))) url.hostname = 'localhost';
    this.expected = { expectedOrigin: url.origin, expectedRPID: url.hostname, requireUserVerification: true };
  }

  async creationOptions(account: Account, { sessionId }: Viewer): Promise<string> {
    const held = await this.platform.db.em().find(Passkey, { account: account.id });
    const { generateRegistrationOptions } = await webAuthn();
    const options = await generateRegistrationOptions({
      rpName: firm.name,
      rpID: this.expected.expectedRPID,
      userID: new TextEncoder().encode(account.id),
      userName: account.email,
      userDisplayName: displayName(account),
      timeout: CEREMONY_MS,
      excludeCredentials: held.map(({ credentialId }) => ({ id: credentialId })),
      authenticatorSelection: { residentKey: 'required', userVerification: 'required' },
    });
    return this.offer(options, sessionId);
  }

  /** Names no account and no credential, so asking tells nothing about who has one. */
  async requestOptions(): Promise<string> {
    const { generateAuthenticationOptions } = await webAuthn();
    const rpID = this.expected.expectedRPID;
    return this.offer(
      await generateAuthenticationOptions({ rpID, timeout: CEREMONY_MS, userVerification: 'required' }),
      null,
    );
  }

  async proveNew(json: string, { sessionId }: Viewer): Promise<Credential | null> {
    const read = readAnswer<WebAuthn.RegistrationResponseJSON>(json);
    if (!read || !(await this.spendChallenge(read.challenge, sessionId))) return null;
    const { verifyRegistrationResponse } = await webAuthn();
    const check = { ...this.expected, response: read.answer, expectedChallenge: read.challenge };
    // The library throws over every kind of bad answer.
    const { credential } = (await verifyRegistrationResponse(check).catch(() => null))?.registrationInfo ?? {};
    if (credential?.id !== read.answer.id) return null;
    const publicKey = Buffer.from(credential.publicKey).toString('base64url');
    return { credentialId: credential.id, publicKey, counter: credential.counter };
  }

  /** The account whose passkey signed this answer. */
  async prove(json: string): Promise<Account | null> {
    const { db, clock } = this.platform;
    const read = readAnswer<WebAuthn.AuthenticationResponseJSON>(json);
    if (!read || !(await this.spendChallenge(read.challenge, null))) return null;
    const passkey = await db.em().findOne(Passkey, { credentialId: read.answer.id }, { populate: ['account'] });
    if (!passkey) return null;
    const { verifyAuthenticationResponse } = await webAuthn();
    const publicKey = new Uint8Array(Buffer.from(passkey.publicKey, 'base64url'));
    const result = await verifyAuthenticationResponse({
      ...this.expected,
      response: read.answer,
      expectedChallenge: read.challenge,
      credential: { id: passkey.credentialId, publicKey, counter: passkey.counter },
    }).catch(() => null);
    if (!result?.verified) return null;
    const use = { counter: result.authenticationInfo.newCounter, lastUsedAt: clock.now() };
    return (await db.em().nativeUpdate(Passkey, passkey.id, use)) > 0 ? passkey.account : null;
  }

  async removeExpired(): Promise<void> {
    await this.platform.db.em().nativeDelete(PasskeyChallenge, { expiresAt: { $lte: this.platform.clock.now() } });
  }

  private async offer(options: { challenge: string }, sessionId: string | null): Promise<string> {
    const expiresAt = addMs(this.platform.clock.now(), CEREMONY_MS);
    const challengeHash = hashToken(options.challenge);
    await this.platform.db.em().insert(PasskeyChallenge, { challengeHash, sessionId, expiresAt });
    return JSON.stringify(options);
  }

  private async spendChallenge(challenge: string, sessionId: string | null): Promise<boolean> {
    const live = { challengeHash: hashToken(challenge), sessionId, expiresAt: { $gt: this.platform.clock.now() } };
    return (await this.platform.db.em().nativeDelete(PasskeyChallenge, live)) > 0;
  }
}
