/** Where a series of backups is kept. A key is a path with slashes. */
export interface Target {
  /** As in "the folder /backups". */
  place: string;
  /** Throws unless the folder or bucket is there. */
  reach(): Promise<void>;
  /** Replaces what is there. The key appears whole and flushed, or not at all. */
  put(key: string, bytes: Buffer): Promise<void>;
  /** Null if there is no such key. */
  get(key: string): Promise<Buffer | null>;
  /** Every key under a top folder, with what a killed `put` left. */
  list(folder: string): Promise<string[]>;
  remove(key: string): Promise<void>;
}
