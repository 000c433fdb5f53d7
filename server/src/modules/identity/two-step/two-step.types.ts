import { Field, InputType, Int, ObjectType } from 'type-graphql';
import { Identified, Payload } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';

@ObjectType('Passkey')
export class PasskeyType extends Identified {
  @Field(() => String)
  name!: string;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true })
  lastUsedAt!: Date | null;
}

@ObjectType('SecondFactors')
export class TwoStepMethods {
  @Field(() => Boolean)
  enabled!: boolean;

  @Field(() => Boolean, { description: 'True for staff in production.' })
  required!: boolean;

  @Field(() => DateTime, { nullable: true })
  authenticatorAddedAt!: Date | null;

  @Field(() => [PasskeyType])
  passkeys!: PasskeyType[];

  @Field(() => Int)
  recoveryCodesLeft!: number;
}

@ObjectType('AuthenticatorBeginPayload')
export class AuthenticatorBeginPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'In base 32, for typing.' })
  key?: string;

  @Field(() => String, { nullable: true, description: 'An otpauth: address, for a QR code.' })
  uri?: string;
}

@InputType('AuthenticatorAddInput')
export class AuthenticatorAddInput {
  @Field(() => String)
  code!: string;
}

@ObjectType('PasskeyOptionsPayload')
export class PasskeyOptionsPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'WebAuthn options, as JSON. They can be answered once.' })
  options?: string;
}

@InputType('PasskeyAddInput')
export class PasskeyAddInput {
  @Field(() => String)
  name!: string;

  @Field(() => String, { description: "The device's answer to `passkeyBegin`, as JSON." })
  passkey!: string;
}

@ObjectType('RecoveryCodesPayload')
export class RecoveryCodesPayload extends Payload {
  @Field(() => [String], { nullable: true, description: 'Shown only this once. Null if the earlier ones still stand.' })
  recoveryCodes?: string[] | null;
}
