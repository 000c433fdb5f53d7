import type { Backups } from './backups';
import type { Blobs } from './blobs/blobs';
import type { Captchas } from './captcha/captcha';
import type { CatchUp } from './catch-up';
import type { Clock } from './clock';
import type { Config } from './config';
import type { Database } from './database';
import type { Doctor } from './doctor';
import type { Jobs } from './jobs';
import type { Keyring } from './keys/keyring';
import type { Log } from './log';
import type { MailTransport } from './mail/transport';
import type { Operations } from './operations/operations';
import type { RateLimits } from './rate-limit';
import type { Scanner } from './scanner/scanner';
import type { Secrets } from './secrets';
import type { Storage } from './storage/storage';
import type { Turns } from './turns';

/** Everything outside the app that it relies on. The composition root chooses each one. */
export interface Platform {
  config: Config;
  /** Where people reach the app, without a trailing slash. */
  appUrl: string;
  secrets: Secrets;
  clock: Clock;
  log: Log;
  db: Database;
  jobs: Jobs;
  catchUp: CatchUp;
  operations: Operations;
  rateLimits: RateLimits;
  captchas: Captchas;
  keyring: Keyring;
  storage: Storage;
  blobs: Blobs;
  turns: Turns;
  backups: Backups;
  doctor: Doctor;
  /** Null when files are not scanned for viruses. */
  scanner: Scanner | null;
  /** Null when no mail server is configured. */
  mailTransport: MailTransport | null;
}

/** Where an installation keeps its data, and what opens it. */
export type Stores = Pick<Platform, 'config' | 'secrets' | 'keyring' | 'db' | 'storage' | 'log'>;
