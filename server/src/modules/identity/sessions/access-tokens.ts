import { subtle } from 'node:crypto';
import { type CryptoKey, errors, jwtVerify, SignJWT } from 'jose';
import { SECOND_MS } from '#common/limits';
import { addMs, type Clock } from '../../../platform/clock';

export const ACCESS_TOKEN_SECONDS = 15 * 60;

const AUDIENCE = 'quarter-section/api';

/** A token names a session and nothing more. Roles are read from the database on each request. */
export class AccessTokens {
  // jose would import a key of any other kind again for each token.
  private readonly key: Promise<CryptoKey>;

  constructor(
    secret: string,
    private readonly clock: Clock,
  ) {
    this.key = subtle.importKey('raw', Buffer.from(secret), { name: 'HMAC', hash: 'SHA-256' }, false, [
      'sign',
      'verify',
    ]);
  }

  async issue(sessionId: string, accountId: string): Promise<string> {
    const now = this.clock.now();
    return new SignJWT({ sid: sessionId })
      .setProtectedHeader({ alg: 'HS256' })
      .setSubject(accountId)
      .setAudience(AUDIENCE)
      .setIssuedAt(now)
      .setExpirationTime(addMs(now, ACCESS_TOKEN_SECONDS * SECOND_MS))
      .sign(await this.key);
  }

  /** Null for a token that is forged, malformed or expired. */
  async sessionId(token: string): Promise<string | null> {
    try {
      const options = { algorithms: ['HS256'], audience: AUDIENCE, currentDate: this.clock.now() };
      return (await jwtVerify<{ sid: string }>(token, await this.key, options)).payload.sid;
    } catch (error) {
      if (error instanceof errors.JOSEError) return null;
      throw error;
    }
  }
}
