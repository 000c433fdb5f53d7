import { getNamedType, type GraphQLNamedType, isInputObjectType, isObjectType, isRequiredArgument } from 'graphql';
import { createSchema } from '../../server/src/schema';
import type { ApiClient } from './api-client';

const schema = createSchema();

export const rootFields = new Map(
  Object.entries({ query: schema.getQueryType()!, mutation: schema.getMutationType()! }).flatMap(([operation, type]) =>
    Object.values(type.getFields()).map((field) => [field.name, { operation, field }] as const),
  ),
);

/** Everything that can be asked of a type, so that a field added to it later is asked for too. */
function everyFieldOf(type: GraphQLNamedType, within: GraphQLNamedType[] = []): string {
  if (!isObjectType(type)) return '';
  const fields = Object.values(type.getFields())
    .filter((field) => !field.args.some(isRequiredArgument) && !within.includes(getNamedType(field.type)))
    .map((field) => `${field.name} ${everyFieldOf(getNamedType(field.type), [...within, type])}`);
  return `{ ${fields.join(' ')} }`;
}

const holdsId = (type: GraphQLNamedType): boolean =>
  isInputObjectType(type)
    ? Object.values(type.getFields()).some((field) => holdsId(getNamedType(field.type)))
    : type.name === 'ID';

export const takesId = (name: string) =>
  rootFields.get(name)!.field.args.some(({ type }) => holdsId(getNamedType(type)));

/** Calls a root field for all that it gives. A Buffer in its input makes it a multipart request. */
export async function callField(
  person: ApiClient,
  name: string,
  variables: any,
): Promise<{ data?: any; errors?: any[] }> {
  const { operation, field } = rootFields.get(name)!;
  const args = field.args.filter((argument) => argument.name !== 'first');
  const list = (parts: string[]) => (parts.length > 0 ? `(${parts})` : '');
  // Every field of a full page would be over the limit on an operation's size.
  const page = args.length < field.args.length ? [`first: ${name === 'clients' ? 5 : 20}`] : [];
  const call = name + list([...page, ...args.map((argument) => `${argument.name}: $${argument.name}`)]);
  const selection = everyFieldOf(getNamedType(field.type));
  const query = `${operation} ${list(args.map((argument) => `$${argument.name}: ${argument.type}`))} { ${call} ${selection} }`;
  const upload = Object.keys(variables.input ?? {}).find((key) => Buffer.isBuffer(variables.input[key]));
  if (!upload) return person.request(query, variables);
  return (await person.multipart(query, variables.input, variables.input[upload], upload)).json();
}
