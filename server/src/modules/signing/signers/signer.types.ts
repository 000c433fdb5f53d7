import { Field, Float, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { type Capacity, capacityLabels, type IdentityMethod, identityMethodLabels, PAD } from '#common/signing';
import { Identified, Payload } from '../../../graphql/payload';
import { CalendarDate, DateTime } from '../../../graphql/scalars';
import { SigningMethod } from './signer.entity';

const OPTIONAL = { nullable: true };

const enumOf = (labels: object): Record<string, string> =>
  Object.fromEntries(Object.keys(labels).map((key) => [key, key]));

const [CapacityEnum, IdentityMethodEnum] = [enumOf(capacityLabels), enumOf(identityMethodLabels)];
registerEnumType(CapacityEnum, { name: 'SignerCapacity' });
registerEnumType(IdentityMethodEnum, { name: 'IdentityMethod' });
registerEnumType(SigningMethod, { name: 'SigningMethod' });

@ObjectType('SignaturePlace', { description: 'A top left corner, in fractions of the page as it is shown.' })
@InputType()
export abstract class PlaceType {
  @Field(() => Int, { description: 'Counts from 1.' })
  page!: number;

  @Field(() => Float)
  x!: number;

  @Field(() => Float)
  y!: number;

  @Field(() => Float, { ...OPTIONAL, description: 'Where the date and time go. Without it, under the signature.' })
  dateX?: number | null;

  @Field(() => Float, OPTIONAL)
  dateY?: number | null;
}

@InputType('SignerInput', { description: 'One signature. Name a person again to have them sign in another place too.' })
export class SignerInput extends PlaceType {
  @Field(() => String, { ...OPTIONAL, description: 'A login that has access to the client. Only it can sign.' })
  email?: string | null;

  @Field(() => String, {
    ...OPTIONAL,
    description: 'In place of `email`, for someone who signs in person or on paper.',
  })
  name?: string | null;

  @Field(() => CapacityEnum, {
    ...OPTIONAL,
    description: 'Left out: SELF for a person, REPRESENTATIVE for a trust, and otherwise OFFICER.',
  })
  capacity?: Capacity | null;

  @Field(() => String, { ...OPTIONAL, description: 'Such as President, or Power of attorney.' })
  title?: string | null;
}

@ObjectType()
@InputType()
abstract class Verification {
  @Field(() => IdentityMethodEnum)
  method!: IdentityMethod;

  @Field(() => String, OPTIONAL)
  note?: string | null;

  @Field(() => CalendarDate)
  verifiedOn!: string;
}

@ObjectType('IdentityCheck')
export class IdentityCheckType extends Verification {
  @Field(() => String)
  recordedBy!: string;
}

@InputType('SignerVerifyInput')
export class SignerVerifyInput extends Verification {
  @Field(() => ID, { description: "The signer's." })
  id!: string;
}

@ObjectType()
abstract class Signing {
  @Field(() => String)
  name!: string;

  @Field(() => CapacityEnum)
  capacity!: Capacity;

  @Field(() => String, OPTIONAL)
  title!: string | null;
}

@ObjectType('SignerChoice')
export class SignerChoiceType extends Signing {
  @Field(() => String, { ...OPTIONAL, description: 'Null for signing in person or on paper.' })
  email?: string;

  @Field(() => Boolean, { description: 'False for someone who only has access to the papers, such as a spouse.' })
  speaksForClient!: boolean;
}

@ObjectType('Signer')
export class SignerType extends Signing {
  @Field(() => ID)
  id!: string;

  @Field(() => [PlaceType])
  places!: PlaceType[];

  @Field(() => DateTime, OPTIONAL)
  viewedAt!: Date | null;

  @Field(() => DateTime, OPTIONAL)
  signedAt!: Date | null;

  @Field(() => DateTime, OPTIONAL)
  declinedAt!: Date | null;
}

@InputType()
abstract class Signature {
  @Field(() => String)
  typedName!: string;

  @Field(() => Boolean, { description: "They agree to the signer's `consent`." })
  consent!: boolean;

  @Field(() => [[Int]], {
    ...OPTIONAL,
    description: `Strokes on a pad of ${PAD.width} by ${PAD.height}, each as x, y, x, y... Without it, the typed name is the signature.`,
  })
  drawing?: number[][] | null;
}

@InputType('SignatureSignInput')
export class SignatureSignInput extends Signature {
  @Field(() => ID, { description: "The request's." })
  id!: string;

  @Field(() => String, OPTIONAL)
  password?: string | null;

  @Field(() => String, {
    ...OPTIONAL,
    description: "In place of `password`: the device's answer to `passkeyChallenge`, as JSON.",
  })
  passkey?: string | null;
}

@InputType('InPersonSignInput')
export class InPersonSignInput extends Signature {
  @Field(() => String)
  token!: string;
}

@InputType('SignatureDeclineInput')
export class SignatureDeclineInput extends Identified {
  @Field(() => String)
  reason!: string;
}

@InputType('InPersonDeclineInput')
export class InPersonDeclineInput {
  @Field(() => String)
  token!: string;

  @Field(() => String)
  reason!: string;
}

@InputType('SignatureOnPaperInput')
export class SignatureOnPaperInput {
  @Field(() => ID, { description: "The signer's." })
  id!: string;

  @Field(() => ID, { description: "A PDF or a photo among the client's files." })
  fileId!: string;

  @Field(() => CalendarDate)
  signedOn!: string;
}

@ObjectType('HandOverPayload')
export class HandOverPayload extends Payload {
  @Field(() => String, {
    ...OPTIONAL,
    description: 'It works for 30 minutes, and only once the session that asked for it has ended.',
  })
  token?: string;
}

@ObjectType('InPersonSigning', { description: 'All that a device which has been handed over may see.' })
export class InPersonSigningType {
  @Field(() => String)
  title!: string;

  @Field(() => String)
  name!: string;

  @Field(() => String)
  consent!: string;

  @Field(() => [PlaceType])
  places!: PlaceType[];
}
