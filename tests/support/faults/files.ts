import { KIB } from '#common/limits';
import { describeUpload } from '../api-client';
import { pdfBytes } from '../sample-files';
import type { SeededRandom } from '../seeded-random';
import { type Home, log, type SentFile } from './home';
import type { Link } from './link';

/** An eighth of the smallest that the portal sends, so that small files still come in several. */
export const CHUNK_BYTES = 32 * KIB;

/** Nine in ten take one request, as most documents do. The rest take two to four. */
export const anyFile = (random: SeededRandom) =>
  pdfBytes(random.next() < 0.9 ? random.int(100, CHUNK_BYTES) : random.int(CHUNK_BYTES + 1, 4 * CHUNK_BYTES));

export async function sendFile(link: Link, home: Home, name: string, bytes: Buffer, labels: object = {}) {
  const details = describeUpload(bytes, { ...labels, name: `${name}.pdf` });
  const id = (await link.upload(details, bytes, CHUNK_BYTES))!;
  const file: SentFile = { ...details, id, ownerId: home.client.id, inBatch: 'batchSize' in labels };
  home.files.push(file);
  log(home, 'FILE_UPLOADED');
  return file;
}
