import { createHmac, randomBytes, randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import * as z from 'zod';
import type { Config } from './config';
import { errorCode, StartupError } from './errors';
import { flush } from './flush';

/** What `setup` leaves beside .env, to be printed and then deleted. */
export const RECOVERY_SHEET = 'recovery-sheet.txt';

export interface Secrets {
  masterKey: string;
  oldMasterKeys: string[];
  sessionSecret: string;
  /** Only trial mode has demo accounts. */
  demoPassword?: string;
  /** Without it, push is off. */
  vapidPrivateKey?: string;
}

const keptSchema = z.object({
  version: z.literal(1),
  masterKey: z.base64().length(44),
  sessionSecret: z.string(),
  demoPassword: z.string(),
});

type Kept = z.infer<typeof keptSchema>;

async function create(path: string): Promise<void> {
  const secrets: Kept = {
    version: 1,
    masterKey: randomBytes(32).toString('base64'),
    sessionSecret: randomBytes(32).toString('base64'),
    demoPassword: `trial-${randomBytes(6).toString('hex')}`,
  };
  // Linking publishes a whole, flushed file, and fails if another process got there first.
  const draft = `${path}.${randomUUID()}`;
  try {
    await writeFile(draft, `${JSON.stringify(secrets, null, 2)}\n`, { mode: 0o600, flush: true });
    await link(draft, path);
    await flush(dirname(path));
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  } finally {
    await rm(draft, { force: true });
  }
}

async function readKept(path: string): Promise<Kept> {
  const text = await readFile(path, 'utf8').catch(async (error: unknown) => {
    if (errorCode(error) !== 'ENOENT') throw error;
    await create(path);
    return readFile(path, 'utf8');
  });
  try {
    return keptSchema.parse(JSON.parse(text));
  } catch {
    throw new StartupError(`${path} is damaged. It holds the key to every stored file, so restore it from a copy.`);
  }
}

/** The master keys that this installation already has. Unlike `loadSecrets`, it generates nothing. */
export async function masterKeysAtHand({ mode, secrets, dataDir }: Config): Promise<string[]> {
  const path = join(dataDir, 'secrets.json');
  const kept = mode === 'trial' && existsSync(path) ? await readKept(path) : undefined;
  return [secrets.masterKey, ...secrets.oldMasterKeys, kept?.masterKey].filter((key) => key !== undefined);
}

/** Puts another trial's generated session secret in place of this one's. */
export async function keepSessionSecret(dataDir: string, sessionSecret: string): Promise<void> {
  const path = join(dataDir, 'secrets.json');
  const draft = `${path}.${randomUUID()}`;
  const secrets: Kept = { ...(await readKept(path)), sessionSecret };
  await writeFile(draft, `${JSON.stringify(secrets, null, 2)}\n`, { mode: 0o600, flush: true });
  await rename(draft, path);
  await flush(dataDir);
}

/** No secret has a built-in value: production is given them, and trial mode generates them once and keeps them. */
export async function loadSecrets({ mode, secrets, dataDir }: Config): Promise<Secrets> {
  const { masterKey, sessionSecret, oldMasterKeys, vapidPrivateKey } = secrets;
  if (mode === 'production' && masterKey && sessionSecret)
    return { masterKey, oldMasterKeys, sessionSecret, vapidPrivateKey };
  const kept = await readKept(join(dataDir, 'secrets.json'));
  return {
    masterKey: masterKey ?? kept.masterKey,
    // Files stored before MASTER_KEY was set still open.
    oldMasterKeys: [...oldMasterKeys, kept.masterKey],
    sessionSecret: sessionSecret ?? kept.sessionSecret,
    demoPassword: secrets.demoPassword ?? kept.demoPassword,
    vapidPrivateKey: vapidPrivateKey ?? createHmac('sha256', kept.sessionSecret).update('vapid').digest('base64'),
  };
}
