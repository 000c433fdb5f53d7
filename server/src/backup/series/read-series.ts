import { StartupError } from '../../platform/errors';
import { masterKeyFor } from '../archive-reader';
import { check, type CheckedBackup } from '../check-backup';
import { type ArchiveRecord, recordSchema } from '../format';
import {
  DamagedBackupError,
  indexKey,
  listBackups,
  macOf,
  objectKey,
  readIndex,
  readList,
  readPart,
  recordCodec,
} from './layout';
import type { Target } from './target';

export interface OpenedBackup {
  name: string;
  /** The database alone. Every byte of it has been authenticated. */
  database: CheckedBackup;
  /** The objects that it needs, as `folder/name`. */
  objects: string[];
}

/** The newest, unless one is named. */
export async function openBackup(target: Target, masterKeys: string[], wanted?: string): Promise<OpenedBackup> {
  await target.reach();
  const name = (await listBackups(target)).find((backup) => !wanted || backup.name === wanted)?.name;
  if (!name) throw new StartupError(`There is no backup ${wanted ? `named ${wanted} ` : ''}in ${target.place}.`);
  const header = await readIndex(target, name);
  const masterKey = masterKeyFor(header, masterKeys);
  if (header.mac !== macOf(masterKey, header)) throw new DamagedBackupError(indexKey(name));
  const codec = recordCodec(masterKey);
  async function* records(): AsyncGenerator<ArchiveRecord> {
    for (const part of header.records) {
      const plain = await readPart(target, codec, part);
      const lineEnd = plain.indexOf('\n');
      const head = recordSchema.parse(JSON.parse(String(plain.subarray(0, lineEnd))));
      yield { head, body: plain.subarray(lineEnd + 1) };
    }
  }
  const lists: string[][] = [];
  for (const list of header.lists) lists.push(await readList(target, list));
  return { name, database: await check({ header, masterKey, records }), objects: lists.flat() };
}

/** The whole backup, for a restore. An object that is gone is named as missing, and does not hold back the rest. */
export async function withObjects(target: Target, { database, objects }: OpenedBackup): Promise<CheckedBackup> {
  const present = new Set(await target.list('objects'));
  async function* records(): AsyncGenerator<ArchiveRecord> {
    for (const path of objects.filter((each) => present.has(objectKey(each)))) {
      const [folder = '', name = ''] = path.split('/');
      const body = await target.get(objectKey(path));
      if (!body) throw new DamagedBackupError(objectKey(path));
      yield { head: { kind: 'object', folder, name }, body };
    }
    yield* database.archive.records();
  }
  const missing = objects.filter((path) => !present.has(objectKey(path)));
  return { ...database, archive: { ...database.archive, records }, manifest: { ...database.manifest, missing } };
}
