import { deserialize, serialize } from 'node:v8';
import { adoptSettings } from '#common/firm/current';
import { Refusal } from '../refusal';
import type { Call, Outcome } from './messages';

async function outcomeOf({ module, name, args, firm }: Call): Promise<Outcome> {
  adoptSettings(firm);
  try {
    return { result: await (await import(module))[name](...args) };
  } catch (error) {
    if (error instanceof Refusal) return { refused: error.problems };
    throw error;
  }
}

export const run = async (call: Uint8Array): Promise<Uint8Array> => serialize(await outcomeOf(deserialize(call)));
