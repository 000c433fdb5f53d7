import { createHash } from 'node:crypto';
import type { RequiredEntityData } from '@mikro-orm/core';
import type { Transaction } from '../../../platform/database';
import type { Platform } from '../../../platform/platform';
import { ClientFile } from './file.entity';

type Given = 'owner' | 'uploader' | 'name' | 'category';

export type MadeFile = Pick<RequiredEntityData<ClientFile>, Given> & Partial<Omit<ClientFile, Given>>;

/**
 * Stores a PDF that the server has made. `record` runs once the bytes are safe, and its `add` makes them a file that has
 * arrived, of which nobody is told.
 */
export function makeFile<Result>(
  { blobs, clock }: Pick<Platform, 'blobs' | 'clock'>,
  bytes: Buffer,
  record: (add: (tx: Transaction, details: MadeFile) => ClientFile) => Promise<Result>,
): Promise<Result> {
  const sha256 = createHash('sha256').update(bytes).digest('hex');
  return blobs.write(bytes, (id, addBlob) =>
    record((tx, details) => {
      const now = clock.now();
      addBlob(tx);
      const file = tx.create(ClientFile, {
        id,
        uploadId: id,
        batchId: id,
        mediaType: 'application/pdf',
        size: bytes.length,
        receivedBytes: bytes.length,
        sha256,
        searchText: '',
        state: 'received',
        createdAt: now,
        touchedAt: now,
        receivedAt: now,
        announcedAt: now,
        ...details,
      });
      file.rename(file.name);
      return file;
    }),
  );
}
