import {
  type DocumentNode,
  type FieldNode,
  type FragmentDefinitionNode,
  getNamedType,
  getNullableType,
  getOperationAST,
  type GraphQLField,
  type GraphQLNamedType,
  type GraphQLSchema,
  isExecutableDefinitionNode,
  isInterfaceType,
  isListType,
  isObjectType,
  Kind,
  type OperationDefinitionNode,
  type SelectionNode,
} from 'graphql';
import { DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE } from '#common/limits';

/** Validation takes quadratic time, so a query that filled the body would hold up every other request for minutes. */
export const PARSE_OPTIONS = { maxTokens: 1000 };

/** Each holds for one operation with its fragments written out. docs/api.md explains them. */
const operationLimits = { selections: 500, depth: 8, aliases: 15, rootFields: 20, cost: 40_000 } as const;

type Size = Record<Exclude<keyof typeof operationLimits, 'rootFields'>, number> & {
  /** The fields at the top level, by the key that each has in the reply. */
  rootFields: Map<string, string>;
};

// What a list that is not paged, such as an invoice's lines, is taken to hold, unless it declares `usualRows`.
const SHORT_LIST_ROWS = 10;

const EXCESS: Record<keyof typeof operationLimits, (found: number) => string> = {
  selections: (found) => `has ${found} fields and fragments once its fragments are written out`,
  depth: (found) => `is ${found} levels deep`,
  aliases: (found) => `has ${found} aliases`,
  rootFields: (found) => `has ${found} top-level fields`,
  cost: (found) => `could return about ${found} values`,
};

export class OperationTooLargeError extends Error {}

const nothing = (): Size => ({ selections: 0, depth: 0, aliases: 0, cost: 0, rootFields: new Map() });

/** How many times a field's own selection can be resolved. A page size in a variable is taken at its largest. */
function rowsOf(node: FieldNode, field: GraphQLField<unknown, unknown> | undefined): number {
  if (field?.args.some(({ name }) => name === 'first')) {
    const first = node.arguments?.find(({ name }) => name.value === 'first')?.value;
    if (first?.kind !== Kind.INT) return first ? MAX_PAGE_SIZE : DEFAULT_PAGE_SIZE;
    return Math.min(Math.max(Number(first.value), 1), MAX_PAGE_SIZE);
  }
  if (typeof field?.extensions.usualRows === 'number') return field.extensions.usualRows;
  return field && field.name !== 'nodes' && isListType(getNullableType(field.type)) ? SHORT_LIST_ROWS : 1;
}

/** Sizes a document that has not been validated. It walks each fragment once, however often that is spread. */
class Measurer {
  private readonly fragments = new Map<string, FragmentDefinitionNode>();
  private readonly known = new Map<object, Size | 'measuring'>();

  constructor(
    private readonly schema: GraphQLSchema,
    { definitions }: DocumentNode,
  ) {
    for (const node of definitions)
      if (node.kind === Kind.FRAGMENT_DEFINITION) this.fragments.set(node.name.value, node);
  }

  definition(node: OperationDefinitionNode | FragmentDefinitionNode): Size {
    const known = this.known.get(node);
    if (known === 'measuring') throw new OperationTooLargeError(`The fragment ${node.name?.value} contains itself.`);
    if (known) return known;
    this.known.set(node, 'measuring');
    const type =
      node.kind === Kind.FRAGMENT_DEFINITION
        ? this.schema.getType(node.typeCondition.name.value)
        : this.schema.getRootType(node.operation);
    const size = this.sum(node.selectionSet.selections, type ?? undefined);
    this.known.set(node, size);
    return size;
  }

  private sum(selections: readonly SelectionNode[], type: GraphQLNamedType | undefined): Size {
    const total = nothing();
    for (const selection of selections) {
      const size = this.selection(selection, type);
      total.selections += size.selections + 1;
      total.depth = Math.max(total.depth, size.depth);
      total.aliases += size.aliases;
      total.cost += size.cost;
      for (const [key, name] of size.rootFields) total.rootFields.set(key, name);
    }
    return total;
  }

  private selection(node: SelectionNode, parent: GraphQLNamedType | undefined): Size {
    if (node.kind === Kind.FRAGMENT_SPREAD) {
      const fragment = this.fragments.get(node.name.value);
      return fragment ? this.definition(fragment) : nothing();
    }
    if (node.kind === Kind.INLINE_FRAGMENT) {
      const type = node.typeCondition ? this.schema.getType(node.typeCondition.name.value) : parent;
      return this.sum(node.selectionSet.selections, type);
    }
    const name = node.name.value;
    const field = isObjectType(parent) || isInterfaceType(parent) ? parent.getFields()[name] : undefined;
    const inner = this.sum(node.selectionSet?.selections ?? [], field && getNamedType(field.type));
    // The standard introspection query is deep by design, and graphql has a rule of its own for how deep.
    const introspects = name.startsWith('__') || parent?.name.startsWith('__');
    return {
      selections: inner.selections,
      depth: introspects ? 1 : inner.depth + 1,
      aliases: inner.aliases + (node.alias ? 1 : 0),
      cost: 1 + inner.cost * (introspects ? 1 : rowsOf(node, field)),
      rootFields: new Map([[node.alias?.value ?? name, name]]),
    };
  }
}

/**
 * Throws `OperationTooLargeError` for a document past a limit, and otherwise names each top-level field that will run.
 * It comes before validation, some of whose rules write fragments out, even those that no operation uses.
 */
export function checkLimits(schema: GraphQLSchema, document: DocumentNode, operationName?: string): string[] {
  const measurer = new Measurer(schema, document);
  for (const node of document.definitions.filter(isExecutableDefinitionNode)) {
    const isOperation = node.kind === Kind.OPERATION_DEFINITION;
    const { rootFields, ...counts } = measurer.definition(node);
    const size = { ...counts, rootFields: isOperation ? rootFields.size : 0 };
    for (const name of Object.keys(operationLimits) as (keyof typeof operationLimits)[]) {
      if (size[name] <= operationLimits[name]) continue;
      const subject = isOperation ? 'This operation' : `The fragment ${node.name.value}`;
      throw new OperationTooLargeError(
        `${subject} ${EXCESS[name](size[name])}. The limit is ${operationLimits[name]}.`,
      );
    }
  }
  const chosen = getOperationAST(document, operationName);
  return chosen ? [...measurer.definition(chosen).rootFields.values()] : [];
}
