import 'reflect-metadata';
import { readdirSync, readFileSync } from 'node:fs';
import { addTypenameToDocument } from '@apollo/client/utilities';
import { getIntrospectionQuery, parse, print, separateOperations } from 'graphql';
import { expect, test } from 'vitest';
import { checkLimits, PARSE_OPTIONS } from '../../server/src/graphql/operation-limits';
import { createSchema } from '../../server/src/schema';

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8');
// Not schema.graphql, which leaves out the sizes that fields declare.
const schema = createSchema();
const check = (query: string, name?: string) => checkLimits(schema, parse(query, PARSE_OPTIONS), name);
const times = (count: number, write: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => write(index)).join(' ');

const sources = readdirSync(new URL('../../client/src', import.meta.url), { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.graphql'))
  .map((path) => read(`client/src/${path}`));

test.each(Object.entries(separateOperations(parse(sources.join('\n')))))(
  "the client's %s is within the limits, as Apollo sends it",
  (_name, operation) => {
    expect(check(print(addTypenameToDocument(operation)))).not.toEqual([]);
  },
);

test('so is the standard introspection query, with every option', () => {
  const options = {
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    schemaDescription: true,
    inputValueDeprecation: true,
  };
  expect(check(getIntrospectionQuery(options))).toEqual(['__schema']);
});

const nested = (depth: number) => `${'{ viewer '.repeat(depth)}${'}'.repeat(depth)}`;
const aliased = (count: number) => `{ viewer { ${times(count, (index) => `a${index}: id`)} } }`;
const wide = (count: number) => `{ ${times(count, (index) => `field${index}`)} }`;
const repeated = (count: number) => `{ viewer { ${'id '.repeat(count - 1)} } }`;

test.each([
  [nested, 8, 'This operation is 9 levels deep. The limit is 8.'],
  [aliased, 15, 'This operation has 16 aliases. The limit is 15.'],
  [wide, 20, 'This operation has 21 top-level fields. The limit is 20.'],
  [repeated, 500, 'has 501 fields and fragments'],
])('limit %# is exact', (write, most, message) => {
  expect(() => check(write(most))).not.toThrow();
  expect(() => check(write(most + 1))).toThrow(message);
});

test('cost follows the page size, and a variable counts as the largest', () => {
  const pages = (first: string) =>
    `{ ${times(10, (index) => `a${index}: files${first} { ...Page }`)} }
    fragment Page on ClientFileConnection { nodes { ${'id '.repeat(44)} } }`;
  for (const first of ['', '(first: 79)']) expect(check(pages(first))).toHaveLength(10);
  for (const first of ['(first: 100)', '(first: $size)']) {
    expect(() => check(pages(first))).toThrow('could return about 45010 values. The limit is 40000.');
  }
});

test('a fragment hides nothing', () => {
  const eight = `fragment Eight on Account { ${times(8, (index) => `a${index}: id`)} }`;
  expect(() => check(`{ viewer { ...Eight ... { ...Eight } } } ${eight}`)).toThrow('16 aliases');
  expect(() => check(`{ viewer { ...Deep } } fragment Deep on Account ${nested(8)}`)).toThrow('9 levels');
  expect(check('mutation { a: sessionRefresh ...More } fragment More on Mutation { b: sessionRefresh }')).toHaveLength(
    2,
  );
});

test('fragments that double at each step are refused without being written out, used or not', () => {
  const doubling = times(70, (index) => `fragment F${index} on __Type { ...F${index + 1} ...F${index + 1} }`);
  expect(() => check(`{ __type(name: "Query") { ...F0 } } ${doubling}`)).toThrow('This operation has');
  expect(() => check(`{ viewer { id } } ${doubling}`)).toThrow('The fragment F0 has');
  expect(() => check('{ ...A } fragment A on Query { ...B } fragment B on Query { ...A }')).toThrow('contains itself');
});

test('only the operation that was named is counted', () => {
  expect(check('query One { storage } query Two { a: viewer b: viewer }', 'Two')).toEqual(['viewer', 'viewer']);
});
