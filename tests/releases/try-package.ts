// Installs the last commit outside the checkout, from its git URL and from its tarball, and does the main job with each.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };
import { root } from '../support/releases';

// A network namespace whose only interface is loopback.
const NO_NETWORK = ['unshare', '--map-root-user', '--net', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh'];
const canCutOff = spawnSync(NO_NETWORK[0]!, [...NO_NETWORK.slice(1), 'true']).status === 0;
if (!canCutOff) console.log('This system cannot take the network away, as Linux can, so the package will have it.');

const folder = mkdtempSync(join(tmpdir(), 'qs-package-'));
const npm = (cwd: string, ...args: string[]) => execFileSync('npm', [...args, '--loglevel=error'], { cwd });
try {
  npm(root, 'pack', '--pack-destination', folder);
  const sources = {
    tarball: join(folder, `${manifest.name}-${manifest.version}.tgz`),
    'git URL': `git+${pathToFileURL(root)}#${execFileSync('git', ['rev-parse', 'HEAD'], { cwd: root }).toString().trim()}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    console.log(`Installing from the ${name}...`);
    const home = join(folder, name);
    mkdirSync(home);
    writeFileSync(join(home, 'package.json'), '{}');
    npm(home, 'install', '--no-audit', source);
    const command = join(home, 'node_modules', manifest.name, manifest.bin['quarter-section']);
    const job = [process.execPath, ...process.execArgv, join(root, 'tests/releases/main-job.ts'), command];
    const [program, ...args] = canCutOff ? [...NO_NETWORK, ...job] : job;
    execFileSync(program!, args, { stdio: 'inherit' });
  }
} finally {
  rmSync(folder, { recursive: true, force: true });
}
