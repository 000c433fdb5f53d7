import { Migrator } from '@mikro-orm/migrations';
import { type EntityClass, MikroORM, type Options } from '@mikro-orm/postgresql';
import { SECOND_MS } from '#common/limits';
import { Database } from '../platform/database';
import { cannotConnect } from './faults';
import { migrations } from './migrations/list';

export type DatabaseAddress = { url: string } | { socketDirectory: string };

// Any number will do, as long as every release uses the same one.
export const MIGRATION_LOCK = 7_201_001;

// A server that vanishes without closing its connections would otherwise hold them for two hours.
const KEEP_ALIVE = { keepAlive: true, keepAliveInitialDelayMillis: 10 * SECOND_MS };

function connectionOptions(address: DatabaseAddress): Options {
  const acquireConnectionTimeout = 20 * SECOND_MS;
  if ('url' in address) {
    // pg reads the URL itself, because MikroORM would drop its sslmode and other parameters.
    const connection = { connectionString: address.url, connectionTimeoutMillis: 10 * SECOND_MS, ...KEEP_ALIVE };
    return { pool: { min: 1, max: 10 }, driverOptions: { connection, acquireConnectionTimeout } };
  }
  return {
    host: address.socketDirectory,
    port: 5432,
    user: 'postgres',
    pool: { min: 1, max: 1 },
    driverOptions: { connection: { ssl: false }, acquireConnectionTimeout },
  };
}

/** Processes that start together take turns, on a connection of their own. The embedded database has its data lock. */
export async function inTurn(db: Database, change: () => Promise<unknown>): Promise<void> {
  if (db.embedded) {
    await change();
    return;
  }
  await db.orm.em.getKnex().transaction(async (turn) => {
    await turn.raw('select pg_advisory_xact_lock(?)', [MIGRATION_LOCK]);
    await change();
  });
}

/** Connects, and brings the schema up to date unless it is wanted as it is. */
export async function openDatabase(
  address: DatabaseAddress,
  entities: EntityClass<object>[],
  { asItIs = false } = {},
): Promise<Database> {
  const orm = await MikroORM.init({
    ...connectionOptions(address),
    dbName: 'postgres',
    entities,
    // A scratch database is opened with none.
    discovery: { warnWhenNoEntities: false },
    ensureDatabase: false,
    extensions: [Migrator],
    metadataCache: { enabled: false },
    migrations: { migrationsList: migrations, tableName: 'migration', snapshot: false, silent: true },
  });
  const db = new Database(orm, !('url' in address));
  try {
    await db.query('select 1').catch((error: unknown) => {
      throw cannotConnect(db, error);
    });
    if (!asItIs) await inTurn(db, () => orm.migrator.up());
    return db;
  } catch (error) {
    await orm.close(true);
    throw error;
  }
}
