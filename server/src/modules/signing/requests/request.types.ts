import { Field, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { signingLimits } from '#common/signing';
import { connectionOf } from '../../../graphql/pagination';
import { Identified, Payload } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';
import { SignerInput } from '../signers/signer.types';
import { SignatureStatus } from './request.entity';

const OPTIONAL = { nullable: true };

export enum SignatureView {
  WAITING = 'WAITING',
  STALLED = 'STALLED',
  SIGNED = 'SIGNED',
}

registerEnumType(SignatureStatus, {
  name: 'SignatureStatus',
  valuesConfig: { SEALING: { description: 'Everyone has signed, and the signed file is being made.' } },
});
registerEnumType(SignatureView, {
  name: 'SignatureView',
  valuesConfig: { STALLED: { description: 'Declined, expired, or waiting for someone whose access has ended.' } },
});

@ObjectType('SignatureRequest', { description: 'The pages that its signers see are at /files/signing/{id}.' })
export class SignatureRequestType extends Identified {
  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime)
  expiresAt!: Date;

  @Field(() => DateTime, OPTIONAL)
  chasedAt!: Date | null;

  @Field(() => DateTime, { ...OPTIONAL, description: 'When it was last signed, declined, expired or cancelled.' })
  endedAt!: Date | null;

  @Field(() => String)
  sentByName!: string;
}

export const SignatureRequestConnection = connectionOf('SignatureRequest', SignatureRequestType);

@InputType('SignatureFilter')
export class SignatureFilter {
  @Field(() => ID, OPTIONAL)
  clientId?: string | null;

  @Field(() => SignatureView, OPTIONAL)
  view?: SignatureView | null;

  @Field(() => String, { ...OPTIONAL, description: "Words in the title or the client's name." })
  search?: string | null;
}

@InputType('SignatureRequestSendInput')
export class SignatureRequestSendInput {
  @Field(() => ID, {
    description: "A PDF among the client's files. One that was for staff only is shared with the client.",
  })
  fileId!: string;

  @Field(() => ID, { description: 'Made on the device. Sending with the same one again makes no second request.' })
  requestId!: string;

  @Field(() => [SignerInput])
  signers!: SignerInput[];

  @Field(() => Int, { ...OPTIONAL, description: `${signingLimits.usualDays} if left out.` })
  expiresInDays?: number | null;

  @Field(() => String, {
    ...OPTIONAL,
    description: 'Saves the places under this name, to be offered when the form is next seen.',
  })
  savePlacesAs?: string | null;
}

@ObjectType('SignatureRequestPayload')
export class SignatureRequestPayload extends Payload {
  @Field(() => SignatureRequestType, OPTIONAL)
  signatureRequest?: SignatureRequestType | null;
}

@ObjectType('SignatureSignPayload')
export class SignatureSignPayload extends SignatureRequestPayload {
  @Field(() => Boolean, { ...OPTIONAL, description: 'False if they had signed already, and nothing changed.' })
  isNew?: boolean;
}

@ObjectType('SignatureChasePayload')
export class SignatureChasePayload extends Payload {
  @Field(() => Int, { ...OPTIONAL, description: 'How many signers a reminder was queued for.' })
  remindedCount?: number;
}
