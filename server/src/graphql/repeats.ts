import { createHmac } from 'node:crypto';
import { defaultFieldResolver, GraphQLError, type GraphQLField, type GraphQLSchema } from 'graphql';
import { Extensions } from 'type-graphql';
import { isUuid } from '../platform/database';
import type { Operations } from '../platform/operations/operations';
import type { Context, Viewer } from './context';

type IdInInput<Input> = (input: Input, viewer: Viewer | null) => string;

/** For a mutation whose input carries an id of its own, which then stands in for the header. Its payload holds no secret. */
export const OncePer = <Input>(idInInput: IdInInput<Input>): MethodDecorator => Extensions({ idInInput });

/** For a mutation that is safe to repeat by its nature, and whose earlier reply would be out of date. */
export const RunsEveryTime = (): MethodDecorator => Extensions({ runsEveryTime: true });

function answerRepeats(field: GraphQLField<unknown, Context>, operations: Operations): void {
  const idInInput = field.extensions.idInInput as IdInInput<unknown> | undefined;
  const resolve = field.resolve ?? defaultFieldResolver;
  field.resolve = async (source, args, context, info) => {
    const { viewer, request, response } = context;
    const run = async (): Promise<object> => (await resolve(source, args, context, info)) ?? {};
    if (idInInput) return operations.once({ name: `${field.name} ${idInInput(args.input, viewer)}` }, run);

    const id = request.get('operation-id')?.toLowerCase();
    if (id === undefined) return run();
    if (!isUuid(id)) throw new GraphQLError('Operation-Id must be a UUID.', { extensions: { code: 'BAD_REQUEST' } });
    const name = `${info.path.key} by ${viewer?.id ?? 'a visitor'} as ${id}`;
    // A reply may hold recovery codes or a session. Only the same request opens it, and the id is stored nowhere.
    const secret = createHmac('sha256', id)
      .update(JSON.stringify([field.name, args]))
      .digest();
    const { payload, cookie } = await operations.once({ name, secret }, async () => ({
      payload: await run(),
      cookie: response.getHeader('set-cookie'),
    }));
    if (cookie) response.setHeader('set-cookie', cookie);
    return payload;
  };
}

/** Makes every mutation that is sent with an `Operation-Id` header take effect once. */
export function answerRepeatedMutations(schema: GraphQLSchema, operations: Operations): void {
  for (const field of Object.values(schema.getMutationType()?.getFields() ?? {})) {
    if (!field.extensions.runsEveryTime) answerRepeats(field, operations);
  }
}
