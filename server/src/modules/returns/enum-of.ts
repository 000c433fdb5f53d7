import { registerEnumType } from 'type-graphql';

/** A GraphQL enum for a union that the client shares. */
export function enumOf(name: string, values: readonly string[], description?: string): object {
  const members = Object.fromEntries(values.map((value) => [value.toUpperCase(), value]));
  registerEnumType(members, { name, description });
  return members;
}
