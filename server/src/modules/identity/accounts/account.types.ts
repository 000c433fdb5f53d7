import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { Details } from '../../../graphql/names';
import { Payload } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';
import { WAS } from '../../../graphql/was';

@ObjectType('Account')
export class AccountType extends Details {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  email!: string;

  @Field(() => Boolean)
  isAdmin!: boolean;

  @Field(() => DateTime)
  createdAt!: Date;
}

@InputType('ProfileUpdateInput', { description: 'A field that is left out keeps its value. A blank one is cleared.' })
export class DetailsEditInput extends Details {
  @Field(() => Details, WAS)
  was?: Details | null;
}

@ObjectType('ProfileUpdatePayload')
export class ProfileUpdatePayload extends Payload {
  @Field(() => AccountType, { nullable: true })
  viewer?: AccountType;
}
