const { readFileSync } = require('node:fs');

const MODULES = 'server/src/modules';
const moduleOrder = readFileSync(`${MODULES}/index.ts`, 'utf8').match(/(?<=^ {2})\w+(?=Module,$)/gm);

/** Each layer may import only those after it. */
const oneWay = (root, layers) =>
  layers.slice(1).map((layer, index) => ({
    name: `${layer}-imports-downward`,
    from: { path: `^${root}/${layer}/` },
    to: { path: `^${root}/(${layers.slice(0, index + 1).join('|')})/` },
  }));

const rules = [
  { name: 'no-cycles', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
  {
    name: 'resolvable',
    from: { pathNot: '^client/src/gql/' },
    to: { couldNotResolve: true, pathNot: '\\?\\w+$' },
  },
  {
    name: 'common-is-pure',
    from: { path: '^server/common/' },
    to: { pathNot: ['^server/common/', 'node_modules/(zod|marked)/'] },
  },
  {
    name: 'settings-come-from-firm-current',
    from: { path: '^(client|server)/', pathNot: '^server/common/firm/' },
    to: { path: '^server/common/firm\\.ts$' },
  },
  { name: 'client-uses-only-common', from: { path: '^client/' }, to: { path: '^server/(?!common/)' } },
  { name: 'server-ignores-client', from: { path: '^server/' }, to: { path: '^client/' } },
  ...oneWay('client/src', ['app', 'features', 'ui', 'lib', 'gql']),
  {
    name: 'features-stand-alone',
    from: { path: '^client/src/features/([^/]+)/' },
    to: { path: '^client/src/features/', pathNot: '^client/src/features/$1/' },
  },
  ...oneWay('server/src', ['commands', 'doctor', 'http', 'samples', 'modules', 'routes', 'graphql', 'platform']),
  ...oneWay(MODULES, moduleOrder.toReversed()),
  {
    name: 'modules-meet-at-index',
    from: { path: `^${MODULES}/([^/]+)/` },
    to: { path: `^${MODULES}/`, pathNot: [`^${MODULES}/$1/`, `^${MODULES}/[^/]+/index\\.ts$`] },
  },
  {
    name: 'modules-are-entered-at-index',
    from: { path: '^server/src/', pathNot: `^${MODULES}/` },
    to: { path: `^${MODULES}/[^/]+/`, pathNot: `^${MODULES}/[^/]+/index\\.ts$` },
  },
  {
    name: 'every-module-is-listed',
    from: { path: `^${MODULES}/[^/]+/`, pathNot: `^${MODULES}/(${moduleOrder.join('|')})/` },
    to: {},
  },
  {
    name: 'nothing-imports-the-root',
    from: { path: '^server/src/(modules|routes|graphql|platform|db)/' },
    to: { path: '^server/src/[^/]+$' },
  },
  {
    name: 'only-the-root-picks-adapters',
    from: { path: '^server/src/(modules|routes|graphql|http)/' },
    to: { path: ['^server/src/db/', '^server/src/platform/.*-(storage|transport|captcha|scanner)\\.ts$'] },
  },
];

module.exports = {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
