import { Entity, PrimaryKey, Property } from '@mikro-orm/core';
import type { Platform } from '../platform';

/** A key that the firm needs one of, for good. It is sealed, so it follows the master key through backups and rotation. */
@Entity({ tableName: 'firm_secret' })
export class FirmSecret {
  @PrimaryKey({ type: 'text' })
  name!: string;

  @Property({ type: 'text' })
  sealed!: string;
}

/** The secret of this name, which is made if there is none. Of two processes that make one at once, both get the first's. */
export async function firmSecret(
  { db, keyring, config }: Pick<Platform, 'db' | 'keyring' | 'config'>,
  name: string,
  make: () => Buffer | Promise<Buffer>,
): Promise<Buffer> {
  // One that was sealed under a key that is lost is no use, and would stop all that needs it for good.
  for (const id of config.lostKeyIds) await db.em().nativeDelete(FirmSecret, { name, sealed: { $like: `v1.${id}.%` } });
  if (!(await db.em().count(FirmSecret, { name }))) {
    const sealed = keyring.seal(await make(), `secret ${name}`);
    await db.em().upsert(FirmSecret, { name, sealed }, { onConflictAction: 'ignore' });
  }
  return keyring.open((await db.em().findOneOrFail(FirmSecret, { name })).sealed, `secret ${name}`);
}
