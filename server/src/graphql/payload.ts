import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import type { Problem } from '#common/problem';

@ObjectType('UserError', { description: 'Why a mutation was refused, in words fit to show to the person.' })
export class UserError implements Problem {
  @Field(() => String, {
    description: 'Stable for ever. A client that meets an unknown one stops and shows the message.',
  })
  code!: string;

  @Field(() => String, { nullable: true, description: 'The input field at fault, if there is one.' })
  field?: string | null;

  @Field(() => String)
  message!: string;

  @Field(() => Int, { nullable: true, description: 'Set when the same request may succeed after this wait.' })
  retryAfterSeconds?: number | null;
}

/** Every mutation returns this, or a type that extends it. A resolver that succeeds leaves `userErrors` out. */
@ObjectType('Payload')
export class Payload {
  @Field(() => [UserError])
  userErrors?: UserError[];
}

@ObjectType()
@InputType()
export abstract class Identified {
  @Field(() => ID)
  id!: string;
}

@InputType('IdInput')
export class IdInput extends Identified {}
