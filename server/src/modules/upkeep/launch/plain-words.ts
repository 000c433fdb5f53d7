import type { Finding } from '../../../platform/doctor';
import { type LaunchItem, LaunchState } from './launch.types';

const { TO_DO, CONSIDER, DONE } = LaunchState;

export const panelPath = (panel: string): string => `/client-portal?tab=admin&panel=${panel}`;

const inEnv = (what: string): string => `On the server, ${what} in the file .env, and restart the app.`;
export const bySetup = (what: string): string =>
  `On the server, run quarter-section setup again, or ${what} in the file .env. Then restart the app.`;

interface Wording extends Pick<LaunchItem, 'title' | 'path' | 'howTo'> {
  /** Whether a mere note about it should hold up a launch. */
  isVital?: boolean;
  /** In place of a note that only names a setting. */
  noted?: string;
}

/** By the subject under which `doctor` prints it. */
const WORDING: Record<string, Wording> = {
  APP_MODE: {
    title: 'Leave trial mode',
    isVital: true,
    howTo:
      'On the server, stop the app, run quarter-section setup, and answer production. It offers to keep what you have done here, and turns off the demo accounts.',
  },
  APP_URL: { title: 'The site’s address', isVital: true, howTo: bySetup('set APP_URL') },
  'Website address': { title: 'The address that search engines are given', isVital: true, path: panelPath('settings') },
  Database: { title: 'The database', howTo: 'Ask whoever runs PostgreSQL to look at its settings.' },
  'Master key': {
    title: 'The key to the documents',
    howTo: inEnv('put the key from your recovery sheet as MASTER_KEY'),
  },
  Storage: { title: 'Room for documents', howTo: 'Make room on the server’s disk, or check the S3 settings in .env.' },
  Mail: {
    title: 'The mail server',
    noted: 'None is set up, so invitations and notices wait under Mail.',
    isVital: true,
    howTo: bySetup('set SMTP_URL'),
  },
  MAIL_FROM: { title: 'The address that mail comes from', isVital: true, howTo: bySetup('set MAIL_FROM') },
  Outbox: { title: 'Mail that has not gone', path: panelPath('mail') },
  Staff: { title: 'An owner who can sign in', isVital: true, path: panelPath('staff') },
  Backups: {
    title: 'Where backups go',
    howTo: bySetup('set BACKUP_DIR to a folder on another disk, or give the BACKUP_S3 settings,'),
  },
  clamd: {
    title: 'Scanning for viruses',
    noted: 'Files that clients send are not scanned.',
    howTo: inEnv('install ClamAV, put its address as CLAMD_URL'),
  },
  'Chat provider': { title: 'The chat’s outside provider', howTo: inEnv('check CHAT_API_URL and CHAT_API_KEY') },
  reCAPTCHA: { title: 'Google’s check for robots', howTo: inEnv('check RECAPTCHA_SECRET_KEY') },
  RATE_LIMIT_SCALE: { title: 'Limits on guessing passwords', isVital: true, howTo: inEnv('remove RATE_LIMIT_SCALE') },
  TRUSTED_PROXIES: { title: 'Visitors’ own addresses', isVital: true, howTo: bySetup('set TRUSTED_PROXIES') },
};

/** A subject that has no wording yet still shows, as `doctor` prints it. */
export function inPlainWords({ status, subject, detail }: Finding): LaunchItem {
  const { title, isVital, noted, ...fix } = WORDING[subject] ?? { title: subject };
  if (status === 'ok') return { state: DONE, title, details: [detail] };
  return {
    state: status === 'FAILED' || isVital ? TO_DO : CONSIDER,
    title,
    details: [(status === 'note' && noted) || detail],
    ...fix,
  };
}
