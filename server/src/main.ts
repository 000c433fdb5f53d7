import 'reflect-metadata';
import { constants } from 'node:fs';
import { access, mkdir } from 'node:fs/promises';
import { BackupSeries } from './backup/series/series';
import { inTurn, openDatabase } from './db/connection';
import { type DataLock, lockData, socketDirectory } from './db/data-lock';
import { startEmbedded } from './db/embedded';
import { explainingLoss } from './db/faults';
import { encryptPlainBlobs } from './db/migrations/encrypt-blobs';
import { doctorFor } from './doctor/running';
import { createModules, modules, type Running } from './modules';
import { StoredBlob } from './platform/blobs/blob.entity';
import { Blobs } from './platform/blobs/blobs';
import { BlobChunk } from './platform/blobs/chunk.entity';
import { altchaCaptcha } from './platform/captcha/altcha-captcha';
import { recaptchaCaptcha } from './platform/captcha/recaptcha-captcha';
import { CatchUp } from './platform/catch-up';
import { type Clock, systemClock } from './platform/clock';
import { type Config, listeningUrl } from './platform/config';
import type { Database } from './platform/database';
import { errorMessage, StartupError } from './platform/errors';
import { Jobs } from './platform/jobs';
import { countSealed, requireKeys } from './platform/keys/key-census';
import { FirmSecret } from './platform/keys/firm-secret';
import { KeyUse } from './platform/keys/key-use.entity';
import { Keyring } from './platform/keys/keyring';
import { createLog, type Log } from './platform/log';
import { smtpTransport } from './platform/mail/smtp-transport';
import { Operation } from './platform/operations/operation.entity';
import { Operations } from './platform/operations/operations';
import type { Platform, Stores } from './platform/platform';
import { RateLimits } from './platform/rate-limit';
import { clamdScanner } from './platform/scanner/clamd-scanner';
import { loadSecrets } from './platform/secrets';
import { openStorage } from './platform/storage/open';
import { Teardown } from './platform/teardown';
import { Turns } from './platform/turns';
import { removeSamples } from './samples/remove-samples';
import { runTimedTasks, TIMED_TASKS_CRON } from './timed-tasks';

/** What a test may put in place of the real thing. */
export interface Overrides {
  clock?: Clock;
  log?: Log;
}

export interface Core extends Running {
  platform: Platform;
}

const entities = [
  Operation,
  KeyUse,
  FirmSecret,
  StoredBlob,
  BlobChunk,
  ...modules.flatMap((module) => module.entities),
];

/** This process's lock on the embedded database, the server that holds it instead, or null on PostgreSQL. */
export type DataClaim = DataLock | { runningAt: string } | null;

export async function claimData({ dataDir, databaseUrl }: Config, teardown: Teardown): Promise<DataClaim> {
  try {
    await mkdir(dataDir, { recursive: true, mode: 0o700 });
    await access(dataDir, constants.W_OK);
  } catch (error) {
    throw new StartupError(`DATA_DIR must be a folder that this user can write to: ${errorMessage(error)}.`);
  }
  if (databaseUrl) return null;
  const claim = await lockData(dataDir);
  if ('release' in claim) teardown.add(claim.release);
  return claim;
}

async function connect(config: Config, teardown: Teardown, claim: DataClaim, asItIs = false): Promise<Database> {
  const { dataDir, databaseUrl } = config;
  if (claim && 'release' in claim) teardown.add(await startEmbedded(dataDir));
  const address = databaseUrl ? { url: databaseUrl } : { socketDirectory: await socketDirectory(dataDir) };
  const db = await openDatabase(address, entities, { asItIs });
  teardown.add(() => db.orm.close());
  return db;
}

interface CoreOptions extends Overrides {
  claim: DataClaim;
  appUrl: string;
  /** Whether this process runs background jobs, or only adds them. */
  working: boolean;
}

/** The composition root: the one place that picks adapters. */
export async function openCore(config: Config, teardown: Teardown, options: CoreOptions): Promise<Core> {
  const { claim, appUrl, working, clock = systemClock, log = createLog(config.logLevel) } = options;
  const { smtpUrl } = config;
  const secrets = await loadSecrets(config);

  const db = await connect(config, teardown, claim);
  const storage = openStorage(config);
  // Before the keys are checked, since production need not have the trial's key that sealed the samples.
  if (!config.sampleData) await removeSamples(db, storage);
  const keyring = new Keyring(secrets.masterKey, secrets.oldMasterKeys);
  requireKeys(await countSealed(db), keyring, config);
  await encryptPlainBlobs(db, keyring);
  const catchUp = new CatchUp();
  const jobs = new Jobs(db, log, working, catchUp);

  const stores = { config, secrets, keyring, db, storage, log };
  const platform: Platform = {
    config,
    appUrl,
    secrets,
    clock,
    log,
    db,
    jobs,
    catchUp,
    operations: new Operations({ db, clock }),
    rateLimits: new RateLimits(db, config.rateLimitScale),
    captchas: {
      altcha: altchaCaptcha(secrets.sessionSecret, clock),
      recaptcha: config.recaptcha ? recaptchaCaptcha(config.recaptcha, appUrl, clock) : null,
    },
    keyring,
    storage,
    blobs: new Blobs({ config, db, jobs, keyring, storage, log }),
    turns: new Turns(),
    backups: new BackupSeries(stores),
    doctor: doctorFor(stores),
    scanner: config.clamdUrl ? clamdScanner(config.clamdUrl) : null,
    mailTransport: smtpUrl ? smtpTransport(smtpUrl, config) : null,
  };
  teardown.add(() => platform.mailTransport?.close());

  const core = { platform, ...createModules(platform) };
  await core.services.firmSettings.load();
  jobs.schedule('cleanup', TIMED_TASKS_CRON, () => runTimedTasks(core));
  teardown.add(() => jobs.stop());
  // Each new queue is a new table.
  await inTurn(db, () => jobs.start());
  return core;
}

/** Runs a one-off command, through the running server's embedded database if there is one. */
export async function withCore<Result>(config: Config, work: (core: Core) => Promise<Result>): Promise<Result> {
  const teardown = new Teardown();
  try {
    const claim = await claimData(config, teardown);
    const running = claim && 'runningAt' in claim ? claim.runningAt : undefined;
    const appUrl = config.appUrl ?? running ?? listeningUrl(config.host, config.port);
    const core = await openCore(config, teardown, { claim, appUrl, working: false });
    return await explainingLoss(core.platform.db, work(core));
  } finally {
    await teardown.run();
  }
}

/** Like `withCore`, for a command that must see the data as it is: nothing is migrated, and no key is required. */
export async function withStores<Result>(
  config: Config,
  work: (stores: Stores, runningAt?: string) => Promise<Result>,
): Promise<Result> {
  const teardown = new Teardown();
  try {
    const claim = await claimData(config, teardown);
    const secrets = await loadSecrets(config);
    const db = await connect(config, teardown, claim, true);
    const keyring = new Keyring(secrets.masterKey, secrets.oldMasterKeys);
    const stores = { config, secrets, keyring, db, storage: openStorage(config), log: createLog(config.logLevel) };
    return await explainingLoss(db, work(stores, claim && 'runningAt' in claim ? claim.runningAt : undefined));
  } finally {
    await teardown.run();
  }
}
