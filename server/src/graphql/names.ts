import { Field, InputType, ObjectType } from 'type-graphql';

// The fields that name a person, for types and inputs to extend.

@ObjectType()
@InputType()
export abstract class Named {
  @Field(() => String, { nullable: true })
  firstName?: string | null;

  @Field(() => String, { nullable: true })
  lastName?: string | null;
}

@ObjectType()
@InputType('DetailsInput')
export class Details extends Named {
  @Field(() => String, { nullable: true })
  companyName?: string | null;

  @Field(() => String, { nullable: true })
  phone?: string | null;
}
