import { Field, ID, InputType, ObjectType, registerEnumType } from 'type-graphql';
import { Named } from '../../../graphql/names';
import { connectionOf } from '../../../graphql/pagination';
import { IdInput, Payload } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';
import { EnquiryKind } from './enquiry.entity';

registerEnumType(EnquiryKind, { name: 'EnquiryKind' });

@ObjectType('Enquiry')
export class EnquiryType extends Named {
  @Field(() => ID)
  id!: string;

  @Field(() => EnquiryKind)
  kind!: EnquiryKind;

  @Field(() => String)
  email!: string;

  @Field(() => String, { nullable: true })
  phone!: string | null;

  @Field(() => String, { nullable: true })
  company!: string | null;

  @Field(() => String, { nullable: true })
  service!: string | null;

  @Field(() => String, { nullable: true })
  message!: string | null;

  @Field(() => String, { nullable: true, description: "The message, or the visitor's side of a chat." })
  preview!: string | null;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'Null while it is new.' })
  handledAt!: Date | null;
}

export const EnquiryConnection = connectionOf('Enquiry', EnquiryType);

@InputType('EnquiryFilter')
export class EnquiryFilter {
  @Field(() => Boolean, { nullable: true })
  handled?: boolean | null;

  @Field(() => String, { nullable: true })
  search?: string | null;
}

@InputType('ContactSendInput')
export class ContactSendInput {
  @Field(() => ID, {
    description: 'Made up by the sender, and kept for a retry, which then stores and mails nothing new.',
  })
  submissionId!: string;

  @Field(() => String)
  firstName!: string;

  @Field(() => String)
  lastName!: string;

  @Field(() => String)
  email!: string;

  @Field(() => String, { nullable: true })
  phone?: string | null;

  @Field(() => String, { nullable: true })
  company?: string | null;

  @Field(() => String, { nullable: true })
  service?: string | null;

  @Field(() => String, { nullable: true })
  message?: string | null;

  @Field(() => String, { nullable: true, description: 'For the action `contact_form`. See `humanChallenge`.' })
  proof?: string | null;
}

@InputType('EnquiryMarkInput')
export class EnquiryMarkInput extends IdInput {
  @Field(() => Boolean)
  handled!: boolean;
}

@ObjectType('EnquiryPayload')
export class EnquiryPayload extends Payload {
  @Field(() => EnquiryType, { nullable: true })
  enquiry?: EnquiryType;
}
