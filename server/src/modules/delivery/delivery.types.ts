import { Extensions, Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { signingLimits } from '#common/signing';
import { connectionOf } from '../../graphql/pagination';
import { Identified, Payload } from '../../graphql/payload';
import { Cents, DateTime } from '../../graphql/scalars';
import { AccountType } from '../identity';
import { SignatureRequestType, SignerChoiceType, SignerInput, SigningPreviewType } from '../signing';

const OPTIONAL = { nullable: true };

@ObjectType('Delivery', { description: 'A finished PDF that has been sent to its client.' })
export class DeliveryType extends Identified {
  @Field(() => AccountType)
  client!: AccountType;

  @Field(() => SignatureRequestType, { ...OPTIONAL, description: 'For its pages that are reviewed and signed.' })
  request!: SignatureRequestType | null;

  @Field(() => Boolean, { description: 'A corrected return has been sent for signing since.' })
  isReplaced!: boolean;

  @Field(() => DateTime)
  sentAt!: Date;
}

export const DeliveryConnection = connectionOf('Delivery', DeliveryType);

@ObjectType('DeliveryMatch')
export class DeliveryMatchType {
  @Field(() => ID)
  fileId!: string;

  @Field(() => SigningPreviewType)
  preview!: SigningPreviewType;

  @Field(() => [Int], { description: 'The authorization, and any summary.' })
  reviewPages!: number[];

  @Field(() => ID, { ...OPTIONAL, description: 'This and `returnId` are set only when the match is sure.' })
  clientId?: string;

  @Field(() => ID, OPTIONAL)
  returnId?: string;

  @Field(() => String, { ...OPTIONAL, description: 'Why it is not sure.' })
  doubt?: string;

  @Extensions({ usualRows: 2 })
  @Field(() => [AccountType], { description: 'With a doubt, the clients whom it names.' })
  candidates!: AccountType[];
}

@ObjectType('DeliverableReturn')
class DeliverableReturn extends Identified {
  @Field(() => String)
  title!: string;

  @Field(() => Cents, { ...OPTIONAL, description: 'Null if no invoice names it.' })
  owing?: number;

  @Field(() => Boolean, { description: 'It has been sent for signing before, which another would replace.' })
  wasSent!: boolean;
}

@ObjectType('DeliveryTarget')
export class DeliveryTargetType {
  @Field(() => AccountType)
  client!: AccountType;

  @Field(() => ID, { description: 'Send the files of one household together.' })
  household!: string;

  @Field(() => [DeliverableReturn], { description: 'Those that are open.' })
  returns!: DeliverableReturn[];

  @Field(() => [SignerChoiceType])
  signerChoices!: SignerChoiceType[];
}

@InputType('DeliveryItemInput')
class DeliveryItemInput {
  @Field(() => ID, { description: 'From `fileUpload` with `asAttachment`.' })
  fileId!: string;

  @Field(() => ID)
  returnId!: string;

  @Field(() => [SignerInput], {
    description: 'Their pages are those of the whole file. Empty for a file that is only a copy.',
  })
  signers!: SignerInput[];

  @Field(() => [Int], {
    ...OPTIONAL,
    description: 'More pages to show and seal with those that are signed. None of these is ever held.',
  })
  pages?: number[] | null;

  @Field(() => String, OPTIONAL)
  savePlacesAs?: string | null;
}

@InputType('DeliverySendInput')
export class DeliverySendInput {
  @Field(() => [DeliveryItemInput], { description: `At most ${signingLimits.deliveredAtOnce}.` })
  items!: DeliveryItemInput[];
}

@ObjectType('DeliverySendPayload')
export class DeliverySendPayload extends Payload {
  @Field(() => [ID], OPTIONAL)
  deliveryIds?: string[];
}

@InputType('DeliveryHoldSetInput')
export class DeliveryHoldSetInput {
  @Field(() => Boolean)
  holdsUntilPaid!: boolean;
}
