import { Field, ObjectType } from 'type-graphql';
import { BULK_STEP } from '#common/clients';
import { Refusal } from '../../../platform/refusal';

@ObjectType('BulkFailure', { description: 'One person whom a bulk action did not reach. The others are unaffected.' })
export class BulkFailure {
  @Field(() => String, { description: 'Their name, or else the address or id that was given.' })
  who!: string;

  @Field(() => String)
  reason!: string;
}

export function refuseIfTooMany(people: unknown[], field: string): void {
  if (people.length <= BULK_STEP) return;
  throw new Refusal({ code: 'INVALID_INPUT', field, message: `One request can name at most ${BULK_STEP} clients.` });
}
