import { firm } from '#common/firm/current';
import { isSampleText } from '#common/firm/samples';
import type { FirmSettings } from '#common/firm/settings';
import { settingsToFix } from '../modules/firm';
import { type Config, senderAddress } from '../platform/config';
import type { Finding } from '../platform/doctor';
import { note } from './finding';

export const sampleDetails = (settings: FirmSettings): Finding[] =>
  settingsToFix(settings).map(({ problem }) => note('Settings', problem));

/** Settings that production starts with, but that are unlikely to be meant. */
export function doubtfulSettings(config: Config): Finding[] {
  const { mode, appUrl, trustedProxies, rateLimitScale } = config;
  const mailFrom = senderAddress(config);
  if (mode === 'trial') return [note('APP_MODE', 'This is trial mode, which has demo accounts.')];
  const https = appUrl?.startsWith('https:');
  const doubts: [unknown, string, string][] = [
    [!https, 'APP_URL', 'Without https, passwords and documents travel unencrypted.'],
    [
      appUrl !== firm.siteUrl,
      'Website address',
      `Settings has ${firm.siteUrl}, which the sitemap uses, but the site is served at ${appUrl}.`,
    ],
    [
      https && trustedProxies.length === 0,
      'TRUSTED_PROXIES',
      'Unset behind a proxy, all visitors share one rate limit.',
    ],
    [isSampleText(mailFrom), 'MAIL_FROM', `Mailboxes will refuse mail from the sample address ${mailFrom}.`],
    [rateLimitScale > 1, 'RATE_LIMIT_SCALE', `Every rate limit is ${rateLimitScale} times looser than designed.`],
  ];
  return doubts.filter(([applies]) => applies).map(([, subject, detail]) => note(subject, detail));
}
