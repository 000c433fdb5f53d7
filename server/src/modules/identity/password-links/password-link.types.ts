import { Field, InputType, ObjectType } from 'type-graphql';
import { Named } from '../../../graphql/names';
import { TwoStepInput } from '../sessions/session.types';

@ObjectType('TicketHolder', { description: 'Whose password a mailed link would set.' })
export class LinkHolder extends Named {
  @Field(() => String)
  email!: string;
}

@InputType()
abstract class LinkInput {
  @Field(() => String, { nullable: true })
  token?: string | null;

  @Field(() => String, { nullable: true })
  email?: string | null;

  @Field(() => String, { nullable: true })
  code?: string | null;

  @Field(() => String)
  password!: string;
}

@InputType('PasswordResetInput', { description: "Give the link's `token`, or else `email` and `code`." })
export class PasswordResetInput extends LinkInput {
  @Field(() => TwoStepInput, { nullable: true })
  secondFactor?: TwoStepInput | null;
}

@InputType('InvitationAcceptInput', { description: "Give the link's `token`, or else `email` and `code`." })
export class InvitationAcceptInput extends LinkInput {
  @Field(() => String, { nullable: true })
  firstName?: string | null;

  @Field(() => String, { nullable: true })
  lastName?: string | null;
}

@InputType('PasswordResetRequestInput')
export class PasswordResetRequestInput {
  @Field(() => String)
  email!: string;
}
