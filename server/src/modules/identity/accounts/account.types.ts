import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { Payload } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';
import { WAS } from '../../../graphql/was';

@ObjectType('Account')
export class AccountType {
  @Field(() => ID)
  id!: string;

  @Field(() => String)
  email!: string;

  @Field(() => String, { nullable: true })
  firstName!: string | null;

  @Field(() => String, { nullable: true })
  lastName!: string | null;

  @Field(() => String, { nullable: true })
  companyName!: string | null;

  @Field(() => String, { nullable: true })
  phone!: string | null;

  @Field(() => Boolean)
  isAdmin!: boolean;

  @Field(() => DateTime)
  createdAt!: Date;
}

@InputType('DetailsInput')
class DetailsInput {
  @Field(() => String, { nullable: true })
  firstName?: string | null;

  @Field(() => String, { nullable: true })
  lastName?: string | null;

  @Field(() => String, { nullable: true })
  companyName?: string | null;

  @Field(() => String, { nullable: true })
  phone?: string | null;
}

@InputType('ProfileUpdateInput', { description: 'A field that is left out keeps its value. A blank one is cleared.' })
export class DetailsEditInput extends DetailsInput {
  @Field(() => DetailsInput, WAS)
  was?: DetailsInput | null;
}

@ObjectType('ProfileUpdatePayload')
export class ProfileUpdatePayload extends Payload {
  @Field(() => AccountType, { nullable: true })
  viewer?: AccountType;
}
