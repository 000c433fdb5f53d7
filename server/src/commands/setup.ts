import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { parseEnv } from 'node:util';
import { firm } from '#common/firm/current';
import { formatDateTime } from '#common/time';
import { readTables, sealedColumnsIn } from '../backup/catalogue';
import { withCheckedBackup } from '../backup/check-backup';
import { requireEmpty } from '../backup/emptiness';
import { loadBackup } from '../backup/load-backup';
import { writeBackup } from '../backup/write-backup';
import { type Core, withCore, withStores } from '../main';
import { type Config, readConfig } from '../platform/config';
import { StartupError } from '../platform/errors';
import { countSealed, requireKeys } from '../platform/keys/key-census';
import { keyId, Keyring } from '../platform/keys/keyring';
import { Refusal } from '../platform/refusal';
import { masterKeysAtHand, RECOVERY_SHEET } from '../platform/secrets';
import { type Settings, withSettings, writePrivately } from '../setup/env-file';
import { Interview } from '../setup/interview';
import { type Answers, askQuestions, oneOf, type SetupFlags } from '../setup/questions';
import { LOOK_ALIKES, recoverySheet } from '../setup/recovery-sheet';
import { print } from './print';

const SECRETS = ['MASTER_KEY', 'SESSION_SECRET', 'VAPID_PRIVATE_KEY'];

const stillRunning = (url: string): StartupError =>
  new StartupError(`The trial is running at ${url}. Stop it, and run setup again. Nothing was changed.`);

/** It may have to be typed from paper. Leaving out four characters costs four of its 256 bits. */
function newSecret(): string {
  const secret = randomBytes(32).toString('base64');
  return LOOK_ALIKES.test(secret) ? newSecret() : secret;
}

/** Refuses a database that other keys sealed. Returns a trial's generated key, if that is one of them. */
async function keysToCarry(config: Config, hasNewSecrets: boolean): Promise<string[]> {
  const { masterKey = '', oldMasterKeys } = config.secrets;
  const atHand = await masterKeysAtHand({ ...config, mode: 'trial' });
  return withStores(config, async ({ db }, runningAt) => {
    if (runningAt && hasNewSecrets) throw stillRunning(runningAt);
    const counts = await countSealed(db, sealedColumnsIn(await readTables(db)));
    requireKeys(counts, new Keyring(masterKey, atHand), config);
    const isNeeded = (key: string): boolean => counts.some(({ id }) => id === keyId(key));
    return atHand.filter((key) => isNeeded(key) && key !== masterKey && !oldMasterKeys.includes(key));
  });
}

/** The trial's own settings, if it has an embedded database and the new one is still empty. */
async function trialToKeep(interview: Interview, flags: SetupFlags, config: Config): Promise<Config | null> {
  if (!config.databaseUrl || !existsSync(join(config.dataDir, 'database'))) return null;
  const isEmpty = await withStores(config, ({ db }) =>
    requireEmpty(db).then(
      () => true,
      () => false,
    ),
  );
  if (!isEmpty) return null;
  const answer = await interview.ask({
    flag: '--keep-trial',
    given: flags.keepTrial,
    text: 'Keep what you did in the trial? (yes or no)',
    usual: 'yes',
    take: oneOf('yes', 'no'),
  });
  if (answer === 'no') return null;
  const trial: Config = { ...config, mode: 'trial', databaseUrl: undefined };
  await withStores(trial, async (_stores, runningAt) => {
    if (runningAt) throw stillRunning(runningAt);
  });
  return trial;
}

interface Plan {
  answers: Answers;
  changes: Settings;
  config: Config;
  trial: Config | null;
}

async function makePlan(interview: Interview, flags: SetupFlags, current: Settings): Promise<Plan> {
  const answers = await askQuestions(interview, flags, current);
  const made = SECRETS.filter((name) => !current[name]?.trim()).map((name) => [name, newSecret()]);
  const changes: Settings = { ...answers.settings, ...Object.fromEntries(made) };
  const carried = await keysToCarry(readConfig({ ...current, ...changes }), made.length > 0);
  if (carried.length > 0) changes.OLD_MASTER_KEYS = [current.OLD_MASTER_KEYS, ...carried].filter(Boolean).join();
  const config = readConfig({ ...current, ...changes });
  return { answers, changes, config, trial: await trialToKeep(interview, flags, config) };
}

async function copyTrial(trial: Config, config: Config): Promise<void> {
  const folder = await mkdtemp(join(config.dataDir, 'moving-'));
  try {
    const path = join(folder, 'trial.qsb');
    await withStores(trial, (stores) => writeBackup(stores, path));
    await withCheckedBackup(config, path, (backup) => withStores(config, (stores) => loadBackup(stores, backup)));
    print('Copied the trial into the new database. Any mail that it had waiting is held, under Mail.');
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function welcome({ services, platform }: Core, { name, owner }: Answers): Promise<string[]> {
  if (name) await services.firmSettings.update(null, { name });
  if (!owner) return [];
  try {
    const { url, code, expiresAt } = await services.invitations.inviteAdmin(owner);
    const mailed = platform.config.smtpUrl ? ' It is also mailed to you once the app starts.' : '';
    return [
      `Open your invitation, which works until ${formatDateTime(expiresAt)}${mailed}`,
      `Link: ${url}`,
      `Code: ${code}`,
    ];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [`Sign in. Nobody was invited, since ${error.message}`];
  }
}

/** Nothing is written until every answer has been tried. It can be run again: it keeps the secrets and every other line. */
export async function setup(flags: SetupFlags): Promise<void> {
  const path = resolve('.env');
  const text = existsSync(path) ? await readFile(path, 'utf8') : '';
  const current: Settings = { ...parseEnv(text), ...process.env };
  const interview = new Interview(Boolean(flags.yes) || (!process.stdin.isTTY && Object.keys(flags).length > 0));
  if (!interview.silent)
    print('A few questions. Enter takes the answer in brackets, and Ctrl+C leaves everything as it is.', '');

  const { answers, changes, config, trial } = await makePlan(interview, flags, current).finally(() =>
    interview.close(),
  );

  // Before anything is sealed with the new key.
  await writePrivately(path, withSettings(text, changes));
  print('', `Wrote ${path}.`);
  for (const [name, value] of Object.entries(changes)) {
    if (name in process.env && process.env[name] !== value)
      print(`${name} is also set in this shell, which wins over .env. Unset it.`);
  }
  if (trial) await copyTrial(trial, config);
  const [invitation, ...link] = await withCore(config, (core) => welcome(core, answers));
  await writePrivately(resolve(RECOVERY_SHEET), recoverySheet(firm.name, config, new Date()));

  const steps = [
    [
      `Print ${resolve(RECOVERY_SHEET)}, lock it away, and delete the file.`,
      'No document or backup opens without the key on it.',
    ],
    ['Start the app: npx quarter-section start'],
    ...(invitation ? [[invitation, ...link]] : []),
    ['Work through the Launch Checklist in the portal.'],
  ];
  print('', 'Next:', ...steps.map((lines, at) => `${at + 1}. ${lines.join('\n   ')}`));
}
