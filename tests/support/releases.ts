import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { brotliDecompressSync } from 'node:zlib';
import { migrations } from '../../server/src/db/migrations/list';
import { sha256 } from './sample-files';

export const root = fileURLToPath(new URL('../..', import.meta.url));

export const releaseFolder = (version: string) => join(root, 'tests/releases', version);

/** What `npm run release` recorded of each release. */
export function keptReleases() {
  const folders = readdirSync(releaseFolder(''), { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.map(({ name: version }) => {
    const read = (name: string) => readFileSync(join(releaseFolder(version), name), 'utf8');
    const recording = (name: string) => ({
      backup: join(releaseFolder(version), `${name}.qsb`),
      madeAt: Date.parse(/"createdAt":"(.+?)"/.exec(read(`${name}.qsb`))![1]!),
      sample: JSON.parse(read(`${name}.json`)),
    });
    return {
      version,
      ...recording('sample'),
      invoices: recording('invoices'),
      season: existsSync(join(releaseFolder(version), 'season.qsb')) ? recording('season') : undefined,
      get phone() {
        return JSON.parse(brotliDecompressSync(readFileSync(join(releaseFolder(version), 'phone.json.br'))).toString());
      },
      schema: read('schema.graphql'),
      migrations: JSON.parse(read('migrations.json')) as Record<string, string>,
    };
  });
}

/** The SHA-256 of each migration's source, which is in the file named after it. */
export function migrationHashes() {
  const source = (name: string) => readFileSync(join(root, 'server/src/db/migrations', `${name}.ts`), 'utf8');
  return Object.fromEntries(
    migrations.map(({ name }) => [name, sha256(Buffer.from(source(name).replaceAll('\r\n', '\n')))]),
  );
}
