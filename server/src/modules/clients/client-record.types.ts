import { Field, ID, InputType, ObjectType } from 'type-graphql';
import type { ClientKind } from '#common/clients';
import { Details, Named } from '../../graphql/names';
import { IdInput, Payload } from '../../graphql/payload';
import { WAS } from '../../graphql/was';
import { ClientKindEnum } from '../identity';

@InputType()
abstract class FiledDetails extends Details {
  @Field(() => String, { nullable: true })
  code?: string | null;

  @Field(() => String, { nullable: true })
  street?: string | null;

  @Field(() => String, { nullable: true })
  city?: string | null;

  @Field(() => String, { nullable: true })
  province?: string | null;

  @Field(() => String, { nullable: true })
  postalCode?: string | null;

  @Field(() => String, { nullable: true, description: 'MM-DD.' })
  yearEnd?: string | null;

  @Field(() => [String], { nullable: true })
  tags?: string[] | null;

  @Field(() => String, { nullable: true, description: 'Only staff see them.' })
  notes?: string | null;
}

@InputType('ClientDetailsInput')
export class ClientFields extends FiledDetails {
  @Field(() => ClientKindEnum, { nullable: true })
  kind?: ClientKind | null;
}

@InputType('ClientCreateInput')
export class ClientCreateInput extends FiledDetails {
  @Field(() => ClientKindEnum)
  kind!: ClientKind;

  @Field(() => String, { nullable: true, description: 'It may be shared with other clients. It is given no access.' })
  email?: string | null;
}

@InputType('ClientUpdateInput', { description: 'A field that is left out keeps its value. A blank one is cleared.' })
export class ClientUpdateInput extends ClientFields {
  @Field(() => ID)
  id!: string;

  @Field(() => ClientFields, WAS)
  was?: ClientFields | null;
}

@InputType('ClientAssignInput')
export class ClientAssignInput {
  @Field(() => ID)
  clientId!: string;

  @Field(() => ID, { nullable: true, description: 'Null leaves the client with no assignee.' })
  staffId?: string | null;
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
