import { createHash, createHmac, hkdfSync } from 'node:crypto';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import * as z from 'zod';
import { MIB } from '#common/limits';
import { decrypt, encrypt } from '../../platform/aes-gcm';
import type { KeptBackup } from '../../platform/backups';
import { StartupError } from '../../platform/errors';
import { headerSchema } from '../format';
import type { Target } from './target';

// Format 2, a series of backups that share what has not changed. docs/backup-formats.md describes it, and it must open for ever.
export const SERIES_FORMAT = 2;
export const OWNER_KEY = 'installation.txt';

const [zip, unzip] = [promisify(gzip), promisify(gunzip)];
const names = z.array(z.string().regex(/^[0-9a-f]{32}$/));

const indexSchema = headerSchema.omit({ archiveKey: true }).extend({
  format: z.literal(SERIES_FORMAT),
  /** The records of format 1, less the objects, in order. */
  records: names,
  /** Lists of the objects that it needs. They are not encrypted, so that thinning needs no old key. */
  lists: names,
  mac: z.string(),
});

export type Index = z.infer<typeof indexSchema>;

/** A part of a backup is missing, or is not what was written. */
export class DamagedBackupError extends StartupError {
  constructor(key: string) {
    super(`This backup is damaged: ${key} is missing or has changed.`);
  }
}

export const nameAt = (instant: Date): string => instant.toISOString().replace(/[:.]/g, '-');
export const indexKey = (name: string): string => `index/${name}.json`;
export const partKey = (name: string): string => `parts/${name.slice(0, 2)}/${name}`;
/** `path` is an object's `folder/name` in storage. */
export const objectKey = (path: string): string => `objects/${path.slice(0, 2)}/${path.replace('/', '.')}`;

/** Newest first. */
export async function listBackups(target: Target): Promise<KeptBackup[]> {
  return (await target.list('index'))
    .toSorted()
    .toReversed()
    .flatMap((key) => {
      const [, name, day, ...time] = /^index\/(([\d-]{10})T(\d\d)-(\d\d)-(\d\d)-(\d{3})Z)\.json$/.exec(key) ?? [];
      return name ? { name, createdAt: `${day}T${time.slice(0, 3).join(':')}.${time[3]}Z` } : [];
    });
}

export async function readIndex(target: Target, name: string): Promise<Index> {
  const bytes = await target.get(indexKey(name));
  let json: { format?: number };
  try {
    json = { ...JSON.parse(String(bytes)) };
  } catch {
    throw new DamagedBackupError(indexKey(name));
  }
  if (Number(json.format) > SERIES_FORMAT) {
    throw new StartupError(`The backup ${name} is in format ${json.format}, from a newer release. Upgrade first.`);
  }
  const { data } = indexSchema.safeParse(json);
  if (!data) throw new DamagedBackupError(indexKey(name));
  return data;
}

/** Names a part by what it holds, so that an unchanged one is stored once. */
export interface Codec {
  nameOf(plain: Buffer): string;
  pack(name: string, plain: Buffer): Promise<Buffer>;
  unpack(name: string, stored: Buffer): Promise<Buffer>;
}

export const listCodec: Codec = {
  nameOf: (plain) => createHash('sha256').update(plain).digest('hex').slice(0, 32),
  pack: (_name, plain) => zip(plain),
  // A list is unpacked before anything vouches for it. Each is cut at about 1 MiB.
  unpack: (_name, stored) => unzip(stored, { maxOutputLength: 8 * MIB }),
};

const derive = (masterKey: string, use: string): Buffer =>
  Buffer.from(hkdfSync('sha256', Buffer.from(masterKey, 'base64'), '', `QSB2:${use}`, 32));

export function recordCodec(masterKey: string): Codec {
  const [naming, key] = [derive(masterKey, 'name'), derive(masterKey, 'record')];
  return {
    nameOf: (plain) => createHmac('sha256', naming).update(plain).digest('hex').slice(0, 32),
    pack: async (name, plain) => Buffer.concat(encrypt(key, await zip(plain), name)),
    unpack: async (name, stored) => unzip(decrypt(key, stored, name)),
  };
}

export const macOf = (masterKey: string, { release, createdAt, records, lists }: Omit<Index, 'mac'>): string =>
  createHmac('sha256', derive(masterKey, 'index'))
    .update(JSON.stringify([release, createdAt, records, lists]))
    .digest('hex');

export async function readPart(target: Target, codec: Codec, name: string): Promise<Buffer> {
  const stored = await target.get(partKey(name));
  const plain = stored && (await codec.unpack(name, stored).catch(() => null));
  if (!plain || codec.nameOf(plain) !== name) throw new DamagedBackupError(partKey(name));
  return plain;
}

/** The objects in one list, as `folder/name`. */
export async function readList(target: Target, name: string): Promise<string[]> {
  const lines = String(await readPart(target, listCodec, name)).split('\n');
  // These become paths, and anyone can make a backup that carries its own key.
  return lines.filter((line) => /^\w[\w-]+\/\w[\w-]+$/.test(line));
}
