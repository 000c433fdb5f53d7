import { renameSync, writeFileSync } from 'node:fs';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { createSchema } from '../src/schema';

const header = '# Emitted from the resolvers by `npm run generate`. Do not edit.';
// In one step, since a test may be reading it.
writeFileSync('schema.graphql.new', `${header}\n\n${printSchema(lexicographicSortSchema(createSchema()))}\n`);
renameSync('schema.graphql.new', 'schema.graphql');
