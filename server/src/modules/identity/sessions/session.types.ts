import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Payload } from '../../../graphql/payload';
import { AccountType } from '../accounts/account.types';

@InputType('SecondFactorInput', {
  description: 'Send the request again with this when it answers SECOND_FACTOR_REQUIRED.',
})
export class TwoStepInput {
  @Field(() => String, { nullable: true, description: 'From the authenticator app, or a recovery code.' })
  code?: string | null;

  @Field(() => String, { nullable: true, description: "The device's answer to `passkeyChallenge`, as JSON." })
  passkey?: string | null;
}

@InputType('ConfirmInput', { description: "The signed-in person's own password, asked for again." })
export class ConfirmInput {
  @Field(() => String)
  password!: string;

  @Field(() => TwoStepInput, { nullable: true })
  secondFactor?: TwoStepInput | null;
}

@InputType('ConfirmedIdInput')
export class ConfirmedIdInput extends ConfirmInput {
  @Field(() => ID)
  id!: string;
}

@InputType('PasskeySignInInput')
export class PasskeySignInInput {
  @Field(() => String, { description: "The device's answer to `passkeyChallenge`, as JSON." })
  passkey!: string;
}

@InputType('SessionCreateInput')
export class SessionCreateInput {
  @Field(() => String)
  email!: string;

  @Field(() => String)
  password!: string;

  @Field(() => TwoStepInput, { nullable: true })
  secondFactor?: TwoStepInput | null;
}

@ObjectType('SessionCreatePayload')
export class SessionCreatePayload extends Payload {
  @Field(() => String, { nullable: true, description: 'Send as `Authorization: Bearer`.' })
  accessToken?: string;

  @Field(() => Int, { nullable: true })
  expiresInSeconds?: number;

  @Field(() => AccountType, { nullable: true })
  viewer?: AccountType;

  @Field(() => String, {
    nullable: true,
    description: "This login's own secret, always the same. The app encrypts with it what stays after signing out.",
  })
  deviceKey?: string;
}

@InputType('PasswordChangeInput')
export class PasswordChangeInput {
  @Field(() => String)
  currentPassword!: string;

  @Field(() => String)
  newPassword!: string;

  @Field(() => TwoStepInput, { nullable: true })
  secondFactor?: TwoStepInput | null;
}
