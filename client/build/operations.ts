import { readFileSync } from 'node:fs';
import type { DefinitionNode, DocumentNode } from 'graphql';
import type { Plugin } from 'vite';

const GENERATED = /\/src\/gql\/graphql\.ts$/;
const DOCUMENT = /^export const (\w+) = (\{"kind":"Document".*\}) as unknown as /gm;
const PREFIX = '\0gql:';
const PLAIN_FIELD = /\{"kind":"Field","name":\{"kind":"Name","value":("\w+")\}\}/g;

const literal = (definition: DefinitionNode): string => JSON.stringify(definition).replace(PLAIN_FIELD, 'field($1)');

function documentsIn(file: string): Map<string, DocumentNode> {
  const found = [...readFileSync(file, 'utf8').matchAll(DOCUMENT)];
  return new Map(found.map(([, name = '', json = '']) => [name, JSON.parse(json)]));
}

/** A module for each document and each fragment, by its id. */
function modulesOf(documents: Map<string, DocumentNode>): Map<string, string> {
  const modules = new Map([['field', `export default (value) => ({ kind: 'Field', name: { kind: 'Name', value } });`]]);
  const imports = (names: string[]): string =>
    names.map((name) => `import ${name} from ${JSON.stringify(PREFIX + name)};`).join('');
  for (const [name, { definitions }] of documents) {
    const needs = ['field'];
    const parts = definitions.map((definition) => {
      if (definition.kind !== 'FragmentDefinition') return literal(definition);
      const fragment = `${definition.name.value}Definition`;
      modules.set(fragment, `${imports(['field'])} export default ${literal(definition)};`);
      needs.push(fragment);
      return fragment;
    });
    modules.set(name, `${imports(needs)} export default { kind: 'Document', definitions: [${parts.join()}] };`);
  }
  return modules;
}

/**
 * The bundler places whole modules, and codegen writes every operation into one, each with its own copy of its fragments.
 * This takes that module apart, so that an operation goes with the screens that use it.
 */
export function operations(): Plugin {
  let modules = new Map<string, string>();
  return {
    name: 'operations',
    apply: 'build',
    resolveId: { filter: { id: new RegExp(`^${PREFIX}`) }, handler: (id) => id },
    load: {
      filter: { id: [GENERATED, new RegExp(`^${PREFIX}`)] },
      handler(id) {
        if (id.startsWith(PREFIX))
          return { code: modules.get(id.slice(PREFIX.length)) ?? '', moduleSideEffects: false };
        const documents = documentsIn(id);
        modules = modulesOf(documents);
        const lines = [...documents.keys()].map(
          (name) => `export { default as ${name} } from ${JSON.stringify(PREFIX + name)};`,
        );
        return { code: lines.join('\n'), moduleSideEffects: false };
      },
    },
  };
}
