import { setImmediate as nextPass } from 'node:timers/promises';
import { defaultFieldResolver, getNullableType, type GraphQLSchema, isListType, isObjectType } from 'graphql';

const SLICE = 200;

/** graphql completes an item when its promise settles, so each slice is done in a pass of the event loop of its own. */
function inSlices(list: unknown): unknown {
  if (!Array.isArray(list) || list.length <= SLICE) return list;
  let pass: Promise<unknown> = Promise.resolve();
  return list.map((item, index) => {
    if (index % SLICE === 0) pass = pass.then(() => nextPass());
    return pass.then(() => item);
  });
}

/** So that a list of thousands, as in an import's preview, holds up nobody else's request. */
export function sliceLongLists(schema: GraphQLSchema): void {
  const types = Object.values(schema.getTypeMap()).filter((type) => !type.name.startsWith('__'));
  for (const field of types.filter(isObjectType).flatMap((type) => Object.values(type.getFields()))) {
    if (!isListType(getNullableType(field.type))) continue;
    const resolve = field.resolve ?? defaultFieldResolver;
    field.resolve = (...args) => {
      const list = resolve(...args);
      return list instanceof Promise ? list.then(inSlices) : inSlices(list);
    };
  }
}
