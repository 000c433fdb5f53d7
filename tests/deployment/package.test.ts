import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { runCli } from '../support/server-process';
import { filesUnder } from '../support/stored-files';

const root = fileURLToPath(new URL('../..', import.meta.url));
const run = promisify(execFile);
const command = manifest.bin['quarter-section'];

test('the tarball holds the whole build and the command, and no source, data or secret', async () => {
  const { stdout } = await run('npm', ['pack', '--dry-run', '--json', '--offline'], { cwd: root, maxBuffer: 1e8 });
  const packed: string[] = JSON.parse(stdout)[0].files.map((file) => file.path);
  const built = filesUnder(root, 'dist').map((path) => relative(root, path));
  expect(packed).toEqual(expect.arrayContaining([command, 'dist/server/cli.js', 'dist/client/portal.html']));
  expect(built.filter((path) => !packed.includes(path) && !path.endsWith('.stamp'))).toEqual([]);
  expect(packed.filter((path) => !/^(?:dist\/|docs\/|README|CHANGELOG|package\.json$)/.test(path))).toEqual([command]);
});

test('every package that the built server loads is a run-time dependency', () => {
  const LOADS =
    /^(?:import|import .* from|\} from) "([^".][^"]*)"|\b(?:import|require|(?:meta|require|url\))\.resolve)\(\s*["`]([@a-z][^"`]*)/gm;
  const loaded = filesUnder(root, 'dist/server')
    .flatMap((path) => [...readFileSync(path, 'utf8').matchAll(LOADS)])
    .map(([, imported, called]) => (imported ?? called)!)
    // The bundled libraries name these for features that the app does not use.
    .filter((specifier) => !isBuiltin(specifier) && !['class-validator', 'kerberos'].includes(specifier))
    .map((specifier) => /^(?:@[^/]+\/)?[^/]+/.exec(specifier)![0]);
  expect(loaded).toEqual(expect.arrayContaining(['sharp', 'reflect-metadata', 'pino']));
  // A name that is completed at run time stands for every package that starts that way.
  const declared = Object.keys({ ...manifest.dependencies, ...manifest.devDependencies });
  const candidates = (name: string) => {
    const [start = '', rest] = name.split('${');
    return rest === undefined ? [name] : declared.filter((other) => other.startsWith(start));
  };
  const isShipped = (names: string[]) => names.length > 0 && names.every((name) => name in manifest.dependencies);
  expect([...new Set(loaded)].filter((name) => !isShipped(candidates(name)))).toEqual([]);
});

test('the pages are drawn with no package installed, and the first start’s texts are in the build', () => {
  const imported = filesUnder(root, 'dist/pages')
    .flatMap((path) => [
      ...readFileSync(path, 'utf8').matchAll(/^import (?:.* from )?"([^".][^"]*)"|__require\("([^"]+)"/gm),
    ])
    .map(([, named, required]) => (named ?? required)!);
  expect(imported).toContain('node:stream/consumers');
  expect(imported.filter((name) => !isBuiltin(name))).toEqual([]);
  const texts = (under: string) => filesUnder(root, under).flatMap((path) => /[\w-]+\.md$/.exec(path) ?? []);
  expect(texts('dist/server/texts').toSorted()).toEqual(texts('client/src/features').toSorted());
});

test('away from the source, the command runs the build as it is', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'qs-package-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const path of ['package.json', command, 'dist/server'])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  symlinkSync(join(root, 'node_modules'), join(folder, 'node_modules'));
  const output = await run(process.execPath, [join(folder, command), '--version'], { cwd: folder });
  expect(output).toEqual({ stdout: `${manifest.version}\n`, stderr: '' });
});

test('it exits with 0 for help, 1 for a failure and 2 for a command that makes no sense', async () => {
  const [help, inModules, ...misused] = await Promise.all([
    runCli(['--help']),
    runCli(['start'], { DATA_DIR: 'node_modules/quarter-section/data' }),
    ...[[], ['strat'], ['admin', 'invite']].map((args) => runCli(args)),
  ]);
  expect(help).toMatchObject({ code: 0, stdout: expect.stringMatching(/start[^]+doctor[^]+Exit codes/) });
  expect(inModules).toMatchObject({ code: 1, stderr: expect.stringMatching(/^DATA_DIR must be outside node_modules/) });
  expect(misused.map(({ code }) => code)).toEqual([2, 2, 2]);
  expect(misused[1]!.stderr).toContain('Did you mean start?');
});
