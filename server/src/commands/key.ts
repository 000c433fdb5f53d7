import { plural } from '#common/text';
import { readTables, sealedColumnsIn } from '../backup/catalogue';
import { withCore, withStores } from '../main';
import type { Config } from '../platform/config';
import { StartupError } from '../platform/errors';
import { countSealed } from '../platform/keys/key-census';
import { rotateKey } from '../platform/keys/rotation';
import { print } from './print';

export function listKeys(config: Config): Promise<void> {
  return withStores(config, async ({ db, keyring }) => {
    const counts = await countSealed(db, sealedColumnsIn(await readTables(db)));
    for (const id of new Set([...keyring.ids, ...counts.map((key) => key.id)])) {
      const role = id === keyring.currentId ? 'current' : keyring.ids.includes(id) ? 'old' : 'MISSING';
      print(`${id}  ${role.padEnd(9)}seals ${plural(counts.find((key) => key.id === id)?.count ?? 0, 'value')}`);
    }
  });
}

export async function rotate(config: Config): Promise<void> {
  if (!config.secrets.masterKey) {
    throw new StartupError('Set MASTER_KEY to a new key, from `openssl rand -base64 32`, and restart the app first.');
  }
  await withCore(config, async ({ platform }) => {
    const { count, damaged, left } = await rotateKey(platform);
    print(
      `Sealed ${plural(count, 'value')} again, with master key ${platform.keyring.currentId}.`,
      ...damaged.map((context) => `Damaged, and left as it was: ${context}`),
    );
    if (left > 0) {
      const advice =
        left > damaged.length ? 'Restart every app process with the new key, and run this again.' : 'Run verify.';
      throw new StartupError(`Old keys still seal ${plural(left, 'value')}. ${advice}`);
    }
    print('The app needs no old key now. KEEP THE OLD KEYS for as long as you keep backups made with them.');
  });
}
