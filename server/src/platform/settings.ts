import { isIP } from 'node:net';
import * as z from 'zod';
import { email } from '#common/validation/fields';

const url = (protocol: RegExp, example: string): z.ZodType<string, string> =>
  z.string().refine((text) => URL.canParse(text) && protocol.test(text), `must be an address such as ${example}`);

const list = <Item>(item: z.ZodType<Item, string>): z.ZodType<Item[]> =>
  z
    .string()
    .default('')
    .transform((text) => text.split(/[\s,;]+/).filter(Boolean))
    .pipe(z.array(item));

const wholeNumber = (min: number, max: number): z.ZodType<number, string> =>
  z
    .string()
    .refine((text) => /^\d+$/.test(text) && +text >= min && +text <= max, `must be a number from ${min} to ${max}`)
    .transform(Number);

const flag = z.stringbool({ error: 'must be true or false' }).default(true);

const key = z
  .string()
  .regex(/^[\w+/-]{43}=?$/, 'must be 32 random bytes in base64, as `openssl rand -base64 32` prints');

const address = z
  .string()
  .refine((text) => email.safeParse(text).success, 'must be email addresses separated by commas')
  .pipe(email);

const network = z.string().refine((text) => {
  const [, host = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(text) ?? [];
  return isIP(host) !== 0 && +bits >= 1 && +bits <= (isIP(host) === 4 ? 32 : 128);
}, 'must be IP addresses or CIDR ranges separated by commas');

const s3Endpoint = url(/^https?:\/\/[^/@?#]+(?:\/[^?#]*)?$/, 'https://s3.ca-central-1.amazonaws.com').optional();

const s3Bucket = z
  .string()
  .regex(/^[a-z\d][\w.-]+$/i, "must be a bucket's name alone, such as firm-documents")
  .optional();

const s3Region = z
  .string()
  .regex(/^[\w-]+$/, 'must be a region such as ca-central-1')
  .default('us-east-1');

/** Every environment variable the product reads. docs/configuration.md explains each, and a test keeps the two in step. */
export const settingsSchema = z.object({
  APP_MODE: z.enum(['trial', 'production'], 'must be trial or production').default('trial'),
  PORT: wholeNumber(0, 65_535).default(3000),
  HOST: z.string().optional(),
  APP_URL: url(/^https?:\/\/[^/?#]+\/?$/i, 'https://www.example.com, with no path').optional(),
  DATA_DIR: z.string().default('data'),
  DATABASE_URL: url(/^postgres(?:ql)?:\/\//, 'postgresql://user:password@host:5432/database').optional(),
  S3_ENDPOINT: s3Endpoint,
  S3_BUCKET: s3Bucket,
  S3_REGION: s3Region,
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  BACKUP_NIGHTLY: z.stringbool({ error: 'must be true or false' }).optional(),
  BACKUP_HOUR: wholeNumber(0, 23).default(2),
  BACKUP_MONTHS: wholeNumber(0, 120).default(12),
  BACKUP_DIR: z.string().optional(),
  BACKUP_S3_ENDPOINT: s3Endpoint,
  BACKUP_S3_BUCKET: s3Bucket,
  BACKUP_S3_REGION: s3Region,
  BACKUP_S3_ACCESS_KEY_ID: z.string().optional(),
  BACKUP_S3_SECRET_ACCESS_KEY: z.string().optional(),
  SMTP_URL: url(/^smtps?:\/\/[^/]/, 'smtp://user:password@host:587').optional(),
  SMTP_OAUTH_TOKEN_URL: url(
    /^(?:https:\/\/[^/]|http:\/\/127\.0\.0\.1[:/])/,
    'https://oauth2.googleapis.com/token',
  ).optional(),
  SMTP_OAUTH_CLIENT_ID: z.string().optional(),
  SMTP_OAUTH_CLIENT_SECRET: z.string().optional(),
  SMTP_OAUTH_REFRESH_TOKEN: z.string().optional(),
  MAIL_FROM: z
    .string()
    .refine((text) => email.safeParse(text).success, 'must be one email address')
    .optional(),
  DEMO_PASSWORD: z.string().optional(),
  SAMPLE_DATA: flag,
  ADMIN_EMAILS: list(address),
  MASTER_KEY: key.optional(),
  OLD_MASTER_KEYS: list(key),
  LOST_MASTER_KEY_IDS: list(z.string().regex(/^[0-9a-f]{16}$/, 'must be key ids, as `key list` prints them')),
  SESSION_SECRET: z.string().min(32, 'must have at least 32 characters').optional(),
  VAPID_PRIVATE_KEY: key.optional(),
  PUSH_ORIGINS: list(url(/^https?:\/\/[^/?#]+\/?$/i, 'https://push.example.com, with no path')),
  TRUSTED_PROXIES: list(network),
  CLAMD_URL: url(
    /^(?:tcp:\/\/[^/?#]+\/?$|unix:\/\/\/.)/,
    'tcp://127.0.0.1:3310 or unix:///run/clamav/clamd.ctl',
  ).optional(),
  ENABLE_CHAT: flag,
  ENABLE_CALCULATOR: flag,
  ENABLE_FILE_UPLOAD: flag,
  READ_DOCUMENTS: flag,
  RECAPTCHA_SITE_KEY: z.string().trim().optional(),
  RECAPTCHA_SECRET_KEY: z.string().trim().optional(),
  RECAPTCHA_URL: url(/^https?:\/\/[^\s?#;,]+\/$/, 'https://www.recaptcha.net/recaptcha/, with the last slash').default(
    'https://www.google.com/recaptcha/',
  ),
  SCHEDULER_URL: url(/^https:\/\//, 'https://calendly.com/your-firm/15min').optional(),
  CHAT_API_URL: url(/^https?:\/\/[^/]/, 'https://provider.example.com/v1').optional(),
  CHAT_MODEL: z.string().optional(),
  CHAT_API_KEY: z.string().optional(),
  CHAT_DAILY_CALLS: wholeNumber(1, 1_000_000).default(500),
  RATE_LIMIT_SCALE: wholeNumber(1, 1_000_000).default(1),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
});
