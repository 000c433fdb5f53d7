import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { type FileHandle, open, readdir, rename, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import type { Database } from '../platform/database';
import { errorMessage, isDiskFull, StartupError } from '../platform/errors';
import { flush } from '../platform/flush';
import { countSealed, requireKeys } from '../platform/keys/key-census';
import { keyId } from '../platform/keys/keyring';
import type { Stores } from '../platform/platform';
import { DamagedObjectError } from '../platform/storage/storage';
import { hashToken } from '../platform/tokens';
import { ArchiveWriter } from './archive-writer';
import { hasTable, readTables, sealedColumnsIn } from './catalogue';
import type { Manifest, RecordSink } from './format';
import { isDamaged } from './object-check';
import { OBJECTS_SQL, type Snapshot, writeSnapshot } from './snapshot';

export interface Written extends Pick<Manifest, 'files' | 'missing'> {
  /** Objects that were copied as they are, but do not decrypt. */
  damaged: string[];
  bytes: number;
  keyId: string;
  includesKey: boolean;
}

type Contents = Snapshot & Pick<Manifest, 'unused' | 'missing'> & Pick<Written, 'damaged'>;

/** Whether the sink has an object from an earlier backup. */
type Holds = (path: string) => boolean;

const ATTEMPTS = 10;

export const namedObjects = async (db: Database): Promise<string[]> =>
  (await db.query(OBJECTS_SQL)).rows.map(({ path }) => path);

/** The master key itself, when trial mode generated it. */
export const trialKeyOf = ({ config, secrets }: Stores): string | undefined =>
  config.secrets.masterKey ? undefined : secrets.masterKey;

/** Returns those that storage does not have, and adds to `damaged`. An object is one chunk, so it fits in memory. */
async function copyObjects(
  stores: Stores,
  archive: RecordSink,
  paths: string[],
  damaged: Set<string>,
): Promise<Set<string>> {
  const missing = new Set<string>();
  for (const path of paths) {
    const [folder = '', name = ''] = path.split('/');
    const pieces: Buffer[] = [];
    try {
      for await (const piece of stores.storage.get(folder, name)) pieces.push(piece);
    } catch (error) {
      if (!(error instanceof DamagedObjectError))
        throw new StartupError(`Cannot read ${path} from storage: ${errorMessage(error)}.`);
      missing.add(path);
      continue;
    }
    if (await isDamaged(stores, folder, name, pieces)) damaged.add(path);
    await archive.add({ kind: 'object', folder, name }, pieces);
  }
  return missing;
}

/**
 * Objects never change, so the slow work of copying them comes first, then the database, then the few objects that
 * arrived meanwhile. If one of those is released before it is copied, the database is read again.
 */
async function writeContents(stores: Stores, archive: RecordSink, holds: Holds): Promise<Contents> {
  const [copied, damaged] = [new Set<string>(), new Set<string>()];
  const uncopied = (paths: string[]): string[] => paths.filter((path) => !copied.has(path) && !holds(path));
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const wanted = uncopied(await namedObjects(stores.db));
    const absent = await copyObjects(stores, archive, wanted, damaged);
    for (const path of wanted) if (!absent.has(path)) copied.add(path);

    const rewind = await archive.mark();
    const snapshot = await writeSnapshot(stores.db, archive);
    const missing = [...(await copyObjects(stores, archive, uncopied(snapshot.objects), damaged))];
    // A row is always deleted before its object, so an object that is absent and still named is truly lost.
    const stillNamed = new Set(missing.length > 0 ? await namedObjects(stores.db) : []);
    if (missing.every((path) => stillNamed.has(path))) {
      const named = new Set(snapshot.objects);
      const unused = [...copied].filter((path) => !named.has(path));
      return { ...snapshot, missing, unused, damaged: [...damaged].filter((path) => named.has(path)) };
    }
    await rewind();
  }
  throw new StartupError('Files were being removed faster than they could be copied. Run the backup again.');
}

/** Every record, up to the one that ends the backup. */
export async function writeRecords(stores: Stores, archive: RecordSink, holds: Holds = () => false): Promise<Contents> {
  const { config, secrets, keyring } = stores;
  const contents = await writeContents(stores, archive, holds);
  const { migrations, sequences, files, unused, missing, keys } = contents;
  requireKeys(keys, keyring, config);
  await archive.add({
    kind: 'end',
    migrations,
    sequences,
    files,
    unused,
    missing,
    oldKeys: secrets.oldMasterKeys.filter((key) => keys.some(({ id }) => id === keyId(key))),
    sessionSecretHash: hashToken(secrets.sessionSecret),
    trialSessionSecret: config.secrets.sessionSecret ? undefined : secrets.sessionSecret,
  });
  return contents;
}

async function writeArchive(stores: Stores, file: FileHandle, signal?: AbortSignal): Promise<Written> {
  const { secrets, keyring } = stores;
  const trialKey = trialKeyOf(stores);
  const about = { release: manifest.version, createdAt: new Date().toISOString(), trialKey };
  const archive = await ArchiveWriter.begin(file, secrets.masterKey, about, signal);
  const { files, missing, damaged } = await writeRecords(stores, archive);
  await file.sync();
  return {
    files,
    missing,
    damaged,
    bytes: (await file.stat()).size,
    keyId: keyring.currentId,
    includesKey: Boolean(trialKey),
  };
}

/** An earlier backup may hold the last copy of a file that storage has since lost. */
function refuseToReplace(path: string): void {
  if (existsSync(path))
    throw new StartupError(`${path} already exists, and a backup replaces nothing. Choose another name.`);
}

/** The drafts beside `path`. Each belongs to a backup that was killed, or to one that is still running. */
export async function draftsBeside(path: string): Promise<string[]> {
  // A folder that cannot be read is for `writeBackup` to report.
  const names = await readdir(dirname(path)).catch(() => []);
  return names.filter((name) => /\.[0-9a-f]{8}\.partial$/.test(name)).map((name) => join(dirname(path), name));
}

/** The archive appears under its own name only once it is whole and flushed. */
export async function writeBackup(stores: Stores, path: string, signal?: AbortSignal): Promise<Written> {
  const { db, keyring, config } = stores;
  refuseToReplace(path);
  if (!(await hasTable(db, 'file_chunk')))
    throw new StartupError('There is nothing to back up: the app has never run on this database.');
  requireKeys(await countSealed(db, sealedColumnsIn(await readTables(db))), keyring, config);

  const draft = `${path}.${randomBytes(4).toString('hex')}.partial`;
  const file = await open(draft, 'ax', 0o600).catch((error: unknown) => {
    throw new StartupError(`Cannot write to ${dirname(path)}: ${errorMessage(error)}.`);
  });
  try {
    const written = await writeArchive(stores, file, signal).finally(() => file.close());
    refuseToReplace(path);
    await rename(draft, path);
    await flush(dirname(path));
    return written;
  } catch (error) {
    await rm(draft, { force: true });
    throw isDiskFull(error) ? new StartupError(`There is no room for the backup in ${dirname(path)}.`) : error;
  }
}
