import { join, resolve, sep } from 'node:path';
import type * as z from 'zod';
import { firm, shows } from '#common/firm/current';
import type { Feature, PublicSettings } from '#common/public-settings';
import { StartupError } from './errors';
import { settingsSchema } from './settings';

export interface RecaptchaConfig {
  siteKey: string;
  secretKey: string;
  /** The folder that holds both the script and the address that verifies tokens. */
  url: string;
}

export interface ChatProviderConfig {
  url: string;
  model: string;
  /** A server of one's own may need none. */
  key?: string;
  dailyCalls: number;
}

export interface S3Config {
  endpoint: string;
  bucket: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export interface SmtpOAuthConfig {
  tokenUrl: string;
  clientId: string;
  clientSecret: string;
  /** Unset, the app signs in as itself. */
  refreshToken?: string;
}

interface BackupConfig {
  nightly: boolean;
  /** Of the firm's day. */
  hour: number;
  months: number;
  folder: string;
  /** Set, it is used and the folder is not. */
  bucket?: S3Config;
}

export interface Config {
  mode: PublicSettings['mode'];
  host: string;
  port: number;
  /** Where people reach the app, for links in mail. Unset, it is the address the server listens on. */
  appUrl?: string;
  dataDir: string;
  databaseUrl?: string;
  /** Unset, documents are kept under `dataDir`. */
  s3?: S3Config;
  backups: BackupConfig;
  smtpUrl?: string;
  /** Unset, the password in `smtpUrl` signs in. */
  smtpOAuth?: SmtpOAuthConfig;
  /** Unset, it is the firm's email: read it with `senderAddress`. */
  mailFrom?: string;
  adminEmails: string[];
  /** Whether to show the sample practice. Production never does. */
  sampleData: boolean;
  /** As configured. Trial mode generates those that are missing. */
  secrets: {
    masterKey?: string;
    oldMasterKeys: string[];
    sessionSecret?: string;
    demoPassword?: string;
    vapidPrivateKey?: string;
  };
  /** Push services to accept beside the browsers' own. */
  pushOrigins: string[];
  /** Master keys that the app may start without, although they sealed something. */
  lostKeyIds: string[];
  trustedProxies: string[];
  clamdUrl?: string;
  readsDocuments: boolean;
  features: Record<Feature, boolean>;
  recaptcha?: RecaptchaConfig;
  schedulerUrl?: string;
  chatProvider?: ChatProviderConfig;
  rateLimitScale: number;
  logLevel: string;
}

const NEEDED_IN_PRODUCTION = ['APP_URL', 'DATABASE_URL', 'SMTP_URL', 'MASTER_KEY', 'SESSION_SECRET'] as const;

const NEEDED_FOR_S3 = ['S3_ENDPOINT', 'S3_BUCKET', 'S3_ACCESS_KEY_ID', 'S3_SECRET_ACCESS_KEY'] as const;

/** Half a bucket's settings must not quietly send documents to the local disk. */
function readS3(settings: z.infer<typeof settingsSchema>, prefix: '' | 'BACKUP_' = ''): S3Config | undefined {
  const names = NEEDED_FOR_S3.map((name) => `${prefix}${name}` as const);
  const [endpoint, bucket, accessKeyId, secretAccessKey] = names.map((name) => settings[name]);
  if (endpoint && bucket && accessKeyId && secretAccessKey) {
    return { endpoint, bucket, region: settings[`${prefix}S3_REGION`], accessKeyId, secretAccessKey };
  }
  const missing = names.filter((name) => !settings[name]);
  if (missing.length === names.length) return undefined;
  throw new StartupError(
    `${prefix ? 'A bucket for backups' : 'S3 storage'} also needs these settings: ${missing.join(', ')}.`,
  );
}

function readBackups(settings: z.infer<typeof settingsSchema>, dataDir: string): BackupConfig {
  const [bucket, documents] = [readS3(settings, 'BACKUP_'), readS3(settings)];
  if (
    bucket &&
    bucket.bucket === documents?.bucket &&
    new URL(bucket.endpoint).host === new URL(documents.endpoint).host
  ) {
    throw new StartupError('BACKUP_S3_BUCKET must be a bucket of its own, and not the one that holds the documents.');
  }
  const folder = resolve(settings.BACKUP_DIR ?? join(dataDir, 'backups'));
  if (folder.split(sep).includes('node_modules')) {
    throw new StartupError('BACKUP_DIR must be outside node_modules, which the next install erases.');
  }
  const nightly = settings.BACKUP_NIGHTLY ?? settings.APP_MODE === 'production';
  return { nightly, hour: settings.BACKUP_HOUR, months: settings.BACKUP_MONTHS, folder, bucket };
}

const NEEDED_FOR_OAUTH = ['SMTP_OAUTH_TOKEN_URL', 'SMTP_OAUTH_CLIENT_ID', 'SMTP_OAUTH_CLIENT_SECRET'] as const;

function readSmtpOAuth(settings: z.infer<typeof settingsSchema>): SmtpOAuthConfig | undefined {
  const { SMTP_URL: smtpUrl, SMTP_OAUTH_REFRESH_TOKEN: refreshToken } = settings;
  const [tokenUrl, clientId, clientSecret] = NEEDED_FOR_OAUTH.map((name) => settings[name]);
  if (!(tokenUrl ?? clientId ?? clientSecret ?? refreshToken)) return undefined;
  if (!tokenUrl || !clientId || !clientSecret) {
    const missing = NEEDED_FOR_OAUTH.filter((name) => !settings[name]);
    throw new StartupError(`OAuth 2 for mail also needs these settings: ${missing.join(', ')}.`);
  }
  if (!smtpUrl || !new URL(smtpUrl).username) {
    throw new StartupError('With OAuth 2, SMTP_URL must name the mailbox, as in smtp://portal%40example.com@host:587.');
  }
  return { tokenUrl, clientId, clientSecret, refreshToken };
}

/** A bad value is named but never quoted, since it may hold a password. */
export function readConfig(env: Record<string, string | undefined>): Config {
  // A pasted value often brings a space or a line break with it. Only in a password could that be meant.
  const given = Object.entries(env)
    .filter(([, value]) => value?.trim())
    .map(([name, value]) => [name, name.endsWith('_PASSWORD') ? value : value?.trim()]);
  const parsed = settingsSchema.safeParse(Object.fromEntries(given));
  if (!parsed.success) {
    const faults = new Set(parsed.error.issues.map((issue) => `${String(issue.path[0])} ${issue.message}`));
    throw new StartupError(`${[...faults].join('; ')}.`);
  }
  const settings = parsed.data;
  const production = settings.APP_MODE === 'production';
  const missing = production ? NEEDED_IN_PRODUCTION.filter((name) => !settings[name]) : [];
  if (missing.length > 0) throw new StartupError(`Production mode needs these settings: ${missing.join(', ')}.`);
  const { RECAPTCHA_SITE_KEY: siteKey, RECAPTCHA_SECRET_KEY: secretKey } = settings;
  if (!siteKey !== !secretKey)
    throw new StartupError('Set both RECAPTCHA_SITE_KEY and RECAPTCHA_SECRET_KEY, or neither.');
  const { CHAT_API_URL: chatUrl, CHAT_MODEL: model, CHAT_API_KEY: key, CHAT_DAILY_CALLS: dailyCalls } = settings;
  if ((chatUrl ?? model ?? key) && !(chatUrl && model)) {
    throw new StartupError('A chat provider needs both CHAT_API_URL and CHAT_MODEL.');
  }
  const dataDir = resolve(settings.DATA_DIR);
  if (dataDir.split(sep).includes('node_modules')) {
    throw new StartupError('DATA_DIR must be outside node_modules, which the next install erases.');
  }

  return {
    mode: settings.APP_MODE,
    host: settings.HOST ?? (production ? '0.0.0.0' : '127.0.0.1'),
    port: settings.PORT,
    appUrl: settings.APP_URL && new URL(settings.APP_URL).origin,
    dataDir,
    databaseUrl: settings.DATABASE_URL,
    s3: readS3(settings),
    backups: readBackups(settings, dataDir),
    smtpUrl: settings.SMTP_URL,
    smtpOAuth: readSmtpOAuth(settings),
    mailFrom: settings.MAIL_FROM,
    adminEmails: settings.ADMIN_EMAILS,
    sampleData: settings.SAMPLE_DATA && !production,
    secrets: {
      masterKey: settings.MASTER_KEY,
      oldMasterKeys: settings.OLD_MASTER_KEYS,
      sessionSecret: settings.SESSION_SECRET,
      demoPassword: settings.DEMO_PASSWORD,
      vapidPrivateKey: settings.VAPID_PRIVATE_KEY,
    },
    pushOrigins: settings.PUSH_ORIGINS.map((origin) => new URL(origin).origin),
    lostKeyIds: settings.LOST_MASTER_KEY_IDS,
    trustedProxies: settings.TRUSTED_PROXIES,
    clamdUrl: settings.CLAMD_URL,
    readsDocuments: settings.READ_DOCUMENTS,
    features: {
      chat: settings.ENABLE_CHAT,
      calculator: settings.ENABLE_CALCULATOR,
      fileUpload: settings.ENABLE_FILE_UPLOAD,
    },
    recaptcha: siteKey && secretKey ? { siteKey, secretKey, url: settings.RECAPTCHA_URL } : undefined,
    schedulerUrl: settings.SCHEDULER_URL,
    chatProvider: chatUrl && model ? { url: chatUrl, model, key, dailyCalls } : undefined,
    rateLimitScale: settings.RATE_LIMIT_SCALE,
    logLevel: settings.LOG_LEVEL,
  };
}

export const senderAddress = ({ mailFrom }: Config): string => mailFrom ?? firm.email;

/** The calculator can be turned off by its flag, or with its page. */
export const featuresOf = ({ features }: Config): Config['features'] => ({
  ...features,
  calculator: features.calculator && shows('calculator'),
});

export function publicSettings(config: Config): PublicSettings {
  return {
    mode: config.mode,
    features: featuresOf(config),
    schedulerUrl: config.schedulerUrl ?? null,
    recaptchaSiteKey: config.recaptcha?.siteKey ?? null,
  };
}

export function listeningUrl(host: string, port: number): string {
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
