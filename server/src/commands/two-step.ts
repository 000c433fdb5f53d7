import { formatDateTime } from '#common/time';
import { withCore } from '../main';
import type { Config } from '../platform/config';
import { print } from './print';

/** The way back in for a firm's only administrator. */
export async function resetTwoStep(config: Config, email: string): Promise<void> {
  const { url, expiresAt } = await withCore(config, ({ services }) => services.twoStepResets.byOperator(email));
  print(
    `Removed the two-step sign-in, the password and the sessions of ${email.trim()}.`,
    `Link to choose a new password: ${url}`,
    `It works once, until ${formatDateTime(expiresAt)}`,
    config.smtpUrl
      ? 'The mail is queued, and the running app sends it.'
      : 'No SMTP_URL is set, so pass the link on yourself.',
  );
}
