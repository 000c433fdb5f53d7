import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';
import { V8_FLAGS } from '../server/tools/v8-flags.mjs';

const SLOW = { testTimeout: 90_000, hookTimeout: 120_000 };
const IN_NODE = { setupFiles: 'tests/support/starting-settings.ts' };

// What differs on the embedded database: its lock, commands run beside the app, migrations, backups and the trial.
const SMOKE = ['backup', 'command', 'migrations', 'releases', 'samples'];

export default defineConfig({
  root: fileURLToPath(new URL('..', import.meta.url)),
  // Two copies of graphql (its ESM and CommonJS builds) would each refuse the other's schema.
  resolve: { alias: [{ find: /^graphql$/, replacement: createRequire(import.meta.url).resolve('graphql') }] },
  test: {
    // Loading the server takes seconds, so a worker does it once. Every file has its own database.
    isolate: false,
    // pg-boss warns whenever a test moves the clock.
    execArgv: ['--disable-warning=pg-boss-w02', ...V8_FLAGS],
    restoreMocks: true,
    unstubGlobals: true,
    projects: [
      { extends: true, test: { name: 'unit', include: ['tests/unit/**/*.test.ts'], testTimeout: 30_000, ...IN_NODE } },
      {
        extends: true,
        oxc: { jsx: { runtime: 'automatic' } },
        test: {
          name: 'components',
          include: ['tests/components/**/*.test.{ts,tsx}'],
          environment: './tests/support/components/environment.ts',
          setupFiles: 'tests/support/components/setup.ts',
          ...SLOW,
        },
      },
      { extends: true, test: { name: 'api', include: ['tests/api/**/*.test.ts'], ...IN_NODE, ...SLOW } },
      {
        extends: true,
        test: {
          name: 'embedded',
          include: SMOKE.map((name) => `tests/api/${name}.test.ts`),
          env: { TEST_DATABASE_URL: '' },
          ...IN_NODE,
          ...SLOW,
        },
      },
      {
        extends: true,
        test: {
          name: 'deployment',
          include: ['tests/deployment/**/*.test.ts'],
          globalSetup: 'tests/support/bucket-setup.ts',
          ...IN_NODE,
          ...SLOW,
        },
      },
      { extends: true, test: { name: 'browsers', include: ['tests/browsers/*.test.ts'], testTimeout: 360_000 } },
    ],
  },
});
