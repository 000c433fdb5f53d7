import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { Named } from '../../graphql/names';
import { IdInput, Payload } from '../../graphql/payload';
import { WAS } from '../../graphql/was';
import { DetailsEditInput } from '../identity';

@InputType('ClientUpdateInput', { description: 'A field that is left out keeps its value. A blank one is cleared.' })
export class ClientUpdateInput extends DetailsEditInput {
  @Field(() => ID)
  id!: string;
}

@InputType('EmailInput')
class EmailInput {
  @Field(() => String)
  email!: string;
}

@InputType('ClientEmailChangeInput')
export class ClientEmailChangeInput extends IdInput {
  @Field(() => String)
  email!: string;

  @Field(() => Boolean, {
    nullable: true,
    description:
      'Someone else accepted the invitation. Their sessions, password and two-step sign-in end, and the client is invited anew.',
  })
  oldAddressWasWrong?: boolean | null;

  @Field(() => EmailInput, WAS)
  was?: EmailInput | null;
}

@InputType('DemoUserCreateInput')
export class DemoUserCreateInput extends Named {
  @Field(() => String)
  email!: string;

  @Field(() => String)
  password!: string;
}

@ObjectType('DemoUserCreatePayload')
export class DemoUserCreatePayload extends Payload {
  @Field(() => Boolean, { nullable: true, description: 'False if the address had an account, which is unchanged.' })
  isNewUser?: boolean;
}
