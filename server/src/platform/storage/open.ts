import { join } from 'node:path';
import type { Config } from '../config';
import { DiskStorage } from './disk-storage';
import { S3Storage } from './s3-storage';
import type { Storage } from './storage';

export type Whereabouts = Pick<Config, 's3' | 'dataDir'>;

export function openStorage({ s3, dataDir }: Whereabouts): Storage {
  return s3 ? new S3Storage(s3, dataDir) : new DiskStorage(join(dataDir, 'files'));
}
