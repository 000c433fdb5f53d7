/** Objects in folders. One folder holds one file, and an object is written once and never changed. */
export interface Storage {
  /** Resolves once the object would survive a power cut. If it fails, nothing of the object remains. */
  put(folder: string, name: string, body: AsyncIterable<Buffer>): Promise<void>;
  /** Throws `DamagedObjectError` if there is no such object. */
  get(folder: string, name: string): AsyncIterable<Buffer>;
  /** Changes if the object is rewritten, and is null if it has gone. It is far cheaper than reading it. */
  stamp(folder: string, name: string): Promise<string | null>;
  list(folder: string): Promise<string[]>;
  /** Removing what is not there succeeds. */
  remove(folder: string, name: string): Promise<void>;
  removeFolder(folder: string): Promise<void>;
  /** Throws if a `put` would fail now. It is cheap enough to ask every few seconds. */
  checkWritable(): Promise<void>;
}

/** Folders are spread over parents named for their first two characters, so that no parent grows too large. */
export function folderPath(folder: string): string {
  if (!/^\w[\w-]+$/.test(folder)) throw new Error(`"${folder}" is not a storage folder.`);
  return `${folder.slice(0, 2)}/${folder}`;
}

export class StorageFullError extends Error {}

/** An object is missing or is not what was written. Unlike an outage, trying again will not help. */
export class DamagedObjectError extends Error {}
