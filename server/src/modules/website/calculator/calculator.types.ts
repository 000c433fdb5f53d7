import { Field, InputType, ObjectType } from 'type-graphql';
import { connectionOf } from '../../../graphql/pagination';
import { Identified, Payload } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';

@ObjectType('CalculatorRequest', { description: 'An address that asked for the calculator, and its latest code.' })
export class CalculatorRequestType extends Identified {
  @Field(() => String)
  email!: string;

  @Field(() => DateTime)
  requestedAt!: Date;

  @Field(() => Boolean, { description: 'No code has been sent since the latest request.' })
  isWaiting!: boolean;

  @Field(() => DateTime, { nullable: true })
  expiresAt!: Date | null;

  @Field(() => DateTime, { nullable: true })
  revokedAt!: Date | null;

  @Field(() => DateTime, { nullable: true, description: 'Use while offline is not seen.' })
  lastUsedAt!: Date | null;
}

export const CalculatorRequestConnection = connectionOf('CalculatorRequest', CalculatorRequestType);

@InputType('CalculatorRequestFilter')
export class CalculatorRequestFilter {
  @Field(() => Boolean, { nullable: true })
  waiting?: boolean | null;

  @Field(() => String, { nullable: true })
  search?: string | null;
}

@InputType('CalculatorAccessRequestInput')
export class CalculatorAccessRequestInput {
  @Field(() => String)
  email!: string;

  @Field(() => String, { nullable: true, description: 'For the action `calculator_access`. See `humanChallenge`.' })
  proof?: string | null;
}

@InputType('CalculatorCodeVerifyInput')
export class CalculatorCodeVerifyInput {
  @Field(() => String, { description: 'Case, spaces and dashes are ignored.' })
  code!: string;
}

@InputType('CalculatorCodeIssueInput')
export class CalculatorCodeIssueInput {
  @Field(() => String)
  email!: string;
}

@ObjectType('CalculatorCodeVerifyPayload')
export class CalculatorCodeVerifyPayload extends Payload {
  @Field(() => DateTime, { nullable: true, description: 'Set when the code works.' })
  expiresAt?: Date;
}

@ObjectType('CalculatorRequestPayload')
export class CalculatorRequestPayload extends Payload {
  @Field(() => CalculatorRequestType, { nullable: true })
  request?: CalculatorRequestType;
}
