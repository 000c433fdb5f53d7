// Bundles the server's entry points, given as NAME=PATH, into dist/server.
import { isBuiltin } from 'node:module';
import { join } from 'node:path';
import { build } from 'esbuild';

/**
 * These go into the bundle, with whatever they import, since finding and reading their many small files would be a third
 * of every start. Any other package is loaded from node_modules, as one with native code or data files must be.
 * Whatever imports `graphql` belongs here, because two copies of it refuse each other's schema.
 */
const BUNDLED = new RegExp(
  `^(?:${[
    '@apollo|@as-integrations|graphql[\\w-]*|type-graphql|dataloader',
    '@mikro-orm|pg|pg-boss|rate-limiter-flexible',
    'express[\\w-]*|busboy|helmet',
    'altcha-lib|jose|marked|nodemailer|web-push|yaml|zod',
  ].join('|')})(?:/|$)`,
);

/** What they would load for other databases, or for features that are not used here. None is installed. */
const OPTIONAL =
  /^(?:better-sqlite3|class-validator|libsql|mariadb|mysql2?|oracledb|pg-native|pg-query-stream|sqlite3|tedious)\b/;

/** @type {import('esbuild').Plugin} */
const choosePackages = {
  name: 'choose-packages',
  setup({ onResolve, onLoad }) {
    // The migrator's own command line is never run, and would bring a megabyte of code to every start.
    onLoad({ filter: /umzug[\\/]lib[\\/]cli\.js$/ }, () => ({ contents: 'module.exports = {};' }));
    // MikroORM looks for its own version one folder too high first, and from dist/server would find ours.
    onResolve({ filter: /^\.\.\/\.\.\/package\.json$/ }, ({ resolveDir }) =>
      /@mikro-orm[\\/]core/.test(resolveDir) ? { path: join(resolveDir, '../package.json') } : undefined,
    );
    onResolve({ filter: /^[^./#]/ }, ({ path, importer, kind }) => {
      if (kind === 'entry-point' || isBuiltin(path)) return undefined;
      const isOurs = !/[\\/]node_modules[\\/]/.test(importer.slice(process.cwd().length));
      const external = isOurs ? !BUNDLED.test(path) : OPTIONAL.test(path) || path === 'reflect-metadata';
      return external ? { path, external } : undefined;
    });
  },
};

await build({
  entryPoints: Object.fromEntries(process.argv.slice(2).map((entry) => entry.split('='))),
  outdir: 'dist/server',
  bundle: true,
  splitting: true,
  platform: 'node',
  format: 'esm',
  target: 'node20',
  // Only those that Node itself heeds, so that the bundle runs the same files as the tests do.
  conditions: [],
  mainFields: ['main'],
  // Never minified: type-graphql and MikroORM read class names.
  keepNames: true,
  // CommonJS packages expect it.
  banner: {
    js: 'import { createRequire as requireAt } from "node:module"; const require = requireAt(import.meta.url);',
  },
  plugins: [choosePackages],
  logLevel: 'error',
}).catch(() => process.exit(1));
