import { readFileSync } from 'node:fs';
import { buildSchema } from 'graphql';
import { expect, test } from 'vitest';
import * as gql from '../../client/src/gql/graphql';
import { CHANGES, FIELDS_OF, mayChange } from '../../client/src/lib/apollo/topics';

test('the tables name only what the schema has', () => {
  const schema = buildSchema(readFileSync('schema.graphql', 'utf8'));
  const [queries, mutations] = [schema.getQueryType()!.getFields(), schema.getMutationType()!.getFields()];
  expect(
    Object.values(FIELDS_OF)
      .flat()
      .filter((field) => !queries[field]),
  ).toEqual([]);
  const nouns = CHANGES.flatMap(([{ source }]) => source.replace(/\(\?!\w+\)/g, '').match(/\w+/g)!);
  expect(nouns.filter((noun) => !Object.keys(mutations).some((name) => name.startsWith(noun)))).toEqual([]);
});

test.each([
  ['FileUpload', 'Storage', true],
  ['FileUpload', 'ActiveRequests', true],
  ['FileUpload', 'Thread', false],
  ['MessageSend', 'TabCounts', true],
  ['MessageSend', 'OwnSessions', false],
  ['PaymentRecord', 'Deliveries', true],
  ['PaymentRecord', 'Logos', false],
  // A field that is not listed, and a mutation that is not.
  ['SessionEnd', 'AuditLog', true],
  ['ClientMerge', 'Logos', true],
])('%s may change %s: %s', (mutation, query, expected) => {
  const documents = { ...gql };
  expect(mayChange(documents[`${mutation}Document`], documents[`${query}Document`])).toBe(expected);
});
