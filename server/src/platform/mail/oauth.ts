import * as z from 'zod';
import { SECOND_MS } from '#common/limits';
import type { SmtpOAuthConfig } from '../config';

// Exchange Online's name for whatever the app was granted, which for sending is SMTP.SendAsApp.
const MICROSOFT_SCOPE = 'https://outlook.office365.com/.default';

const replySchema = z
  .object({ access_token: z.string(), expires_in: z.coerce.number(), error: z.string(), error_description: z.string() })
  .partial()
  .catch({});

/** By RFC 6749: a refresh token where there is one, as Google needs, and otherwise the app's own credentials. */
export async function fetchAccessToken(oauth: SmtpOAuthConfig): Promise<{ token: string; expiresAt: number }> {
  const { tokenUrl, clientId, clientSecret, refreshToken } = oauth;
  const body = new URLSearchParams({
    client_id: clientId,
    client_secret: clientSecret,
    ...(refreshToken
      ? { grant_type: 'refresh_token', refresh_token: refreshToken }
      : { grant_type: 'client_credentials', scope: MICROSOFT_SCOPE }),
  });
  const signal = AbortSignal.timeout(15 * SECOND_MS);
  const response = await fetch(tokenUrl, { method: 'POST', body, redirect: 'error', signal });
  const reply = replySchema.parse(await response.json().catch(() => null));
  if (!reply.access_token) {
    const why = reply.error_description ?? reply.error ?? `status ${response.status}`;
    throw new Error(`${new URL(tokenUrl).host} gave no token for the SMTP_OAUTH settings: ${why}`);
  }
  return { token: reply.access_token, expiresAt: Date.now() + (reply.expires_in ?? 0) * SECOND_MS };
}
