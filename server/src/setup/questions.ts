import { mkdir } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { isSampleText } from '#common/firm/samples';
import { email } from '#common/validation/fields';
import { firmSchema } from '#common/validation/firm';
import { openDatabase } from '../db/connection';
import { tryBackupPlace } from '../doctor/backups';
import { tryMail } from '../doctor/services';
import { type Config, readConfig } from '../platform/config';
import { errorMessage } from '../platform/errors';
import { parseInput } from '../platform/refusal';
import type { Settings } from './env-file';
import type { Interview, Question } from './interview';

export interface SetupFlags {
  mode?: string;
  name?: string;
  owner?: string;
  url?: string;
  databaseUrl?: string;
  smtpUrl?: string;
  mailFrom?: string;
  backupDir?: string;
  trustedProxies?: string;
  keepTrial?: string;
  yes?: boolean;
}

export interface Answers {
  settings: Settings;
  /** Empty to leave it as it is. */
  name: string;
  owner: string;
}

const say = (text: string): void => void process.stdout.write(`  ${text}\n`);

export const oneOf =
  (...choices: string[]) =>
  (answer: string): string => {
    const choice = choices.find((each) => each.startsWith(answer.toLowerCase()));
    if (!choice) throw new Error(`Answer ${choices.join(' or ')}.`);
    return choice;
  };

const encoded = (text: string): string => encodeURIComponent(text).replaceAll("'", '%27');

/** Nobody should have to percent-encode a password by hand. */
async function gatherSmtpUrl(interview: Interview, current: string, isOptional: boolean): Promise<string> {
  const text = `Your mail provider's SMTP server, such as smtp.example.com${isOptional ? ' (Enter for none)' : ''}`;
  const host = await interview.read(text, current, { shown: current && new URL(current).hostname });
  if (!host || host.includes('://')) return host;
  const address = /:\d+$/.test(host) ? host : `${host}:${await interview.read('Its port', '587')}`;
  const user = await interview.read('The user name there (Enter for none)');
  const password = user && (await interview.read('Its password, which is not shown', '', { hidden: true }));
  return `${address.endsWith(':465') ? 'smtps' : 'smtp'}://${user && `${encoded(user)}:${encoded(password)}@`}${address}`;
}

/** Each answer is tried as it is given. `current` holds the settings that there already are, which are the usual answers. */
export async function askQuestions(interview: Interview, flags: SetupFlags, current: Settings): Promise<Answers> {
  const mode = await interview.ask({
    flag: '--mode',
    given: flags.mode,
    text: 'Is this for real clients (production), or to try it out (trial)?',
    usual: current.APP_MODE || 'production',
    take: oneOf('production', 'trial'),
  });
  const isLive = mode === 'production';
  const settings: Settings = { APP_MODE: mode };

  type Asked = Omit<Question, 'take'> & { test?: (config: Config, value: string) => Promise<unknown> };
  async function askFor(name: string, { test, ...question }: Asked): Promise<void> {
    settings[name] = await interview.ask({
      ...question,
      usual: current[name] || question.usual,
      async take(value) {
        // Read as a trial's, since production would ask for what has yet to be answered.
        const config = readConfig({ ...current, ...settings, [name]: value, APP_MODE: 'trial' });
        if (value) await test?.({ ...config, mode: isLive ? 'production' : 'trial' }, value);
        return value;
      },
    });
  }

  const name = await interview.ask({
    flag: '--name',
    given: flags.name,
    text: "The firm's name (Enter to leave it as it is)",
    usual: '',
    take: (answer) => answer && (parseInput(firmSchema, { name: answer }).name ?? ''),
  });
  const owner = await interview.ask({
    flag: '--owner',
    given: flags.owner,
    text: `Your own email address, to be invited as the owner${current.MASTER_KEY ? ' (Enter to invite nobody)' : ''}`,
    usual: current.MASTER_KEY ? '' : undefined,
    take: (answer) => answer && parseInput(email, answer),
  });
  if (isLive || flags.url) {
    await askFor('APP_URL', {
      flag: '--url',
      given: flags.url,
      text: "The site's address, such as https://www.example.com",
    });
  }
  if (settings.APP_URL?.startsWith('https:') || flags.trustedProxies) {
    const text = 'The address of the proxy that handles https, such as Caddy or nginx';
    await askFor('TRUSTED_PROXIES', {
      flag: '--trusted-proxies',
      given: flags.trustedProxies,
      text,
      usual: '127.0.0.1,::1',
    });
  }
  if (isLive || flags.databaseUrl) {
    await askFor('DATABASE_URL', {
      flag: '--database-url',
      given: flags.databaseUrl,
      text: 'The PostgreSQL database, as postgresql://user:password@host:5432/database',
      usualAs: current.DATABASE_URL && 'as it is',
      async test(_config, url) {
        await (await openDatabase({ url }, [], { asItIs: true })).orm.close();
        say('The database answers.');
      },
    });
  }
  await askFor('SMTP_URL', {
    flag: '--smtp-url',
    given: flags.smtpUrl,
    text: '',
    usual: isLive ? undefined : '',
    gather: () => gatherSmtpUrl(interview, current.SMTP_URL ?? '', !isLive),
    async test(config, url) {
      const said = await tryMail(url, { ...config, adminEmails: [...config.adminEmails, owner] }).catch(
        (error: unknown) => {
          throw new Error(`That mail server will not do: ${errorMessage(error).replace(/\.?$/, '.')}`);
        },
      );
      say(said);
    },
  });
  if (settings.SMTP_URL) {
    const usual = email.safeParse(decodeURIComponent(new URL(settings.SMTP_URL).username)).data;
    await askFor('MAIL_FROM', {
      flag: '--mail-from',
      given: flags.mailFrom,
      text: 'The address that mail comes from',
      usual,
      test: async (_config, from) =>
        isLive && isSampleText(from) && say('Mailboxes will refuse mail from that address.'),
    });
  }
  if (!current.BACKUP_S3_BUCKET) {
    await askFor('BACKUP_DIR', {
      flag: '--backup-dir',
      given: flags.backupDir && resolve(flags.backupDir),
      text: 'A folder for backups, best on another disk (Enter to keep them beside the data)',
      usual: '',
      async test(config) {
        const { folder } = config.backups;
        // Only the last step of the path, so that a disk that is not mounted is noticed.
        await mkdir(folder, { mode: 0o700, recursive: dirname(folder) === config.dataDir }).catch(() => undefined);
        await tryBackupPlace(config);
        say('Backups can be written there.');
      },
    });
  }
  return { settings, name, owner };
}
