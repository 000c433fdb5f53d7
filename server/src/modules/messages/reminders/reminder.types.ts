import { Field, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { BULK_STEP } from '#common/clients';
import { type ReminderType, reminderTypes } from '#common/reminders';
import { connectionOf } from '../../../graphql/pagination';
import { Identified, Payload } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';
import { BulkFailure } from '../../clients';
import { AccountType } from '../../identity';
import { MailType } from '../../mail';

const ReminderTypeEnum = Object.fromEntries(reminderTypes.map((type) => [type, type]));
registerEnumType(ReminderTypeEnum, { name: 'ReminderType' });

@ObjectType('Reminder')
export class ReminderNode extends Identified {
  @Field(() => AccountType)
  client!: AccountType;

  @Field(() => String)
  message!: string;

  @Field(() => ReminderTypeEnum)
  reminderType!: ReminderType;

  @Field(() => DateTime)
  sentAt!: Date;
}

export const ReminderConnection = connectionOf('Reminder', ReminderNode);

@InputType('ReminderFilter')
export class ReminderFilter {
  @Field(() => ID, { nullable: true })
  clientId?: string | null;

  @Field(() => Boolean, { nullable: true })
  read?: boolean | null;
}

@InputType('ReminderSendInput')
export class ReminderSendInput {
  @Field(() => [ID], { description: `At most ${BULK_STEP}.` })
  clientIds!: string[];

  @Field(() => String)
  message!: string;

  @Field(() => ReminderTypeEnum, { nullable: true, description: 'GENERAL if left out.' })
  reminderType?: ReminderType | null;

  @Field(() => ID, { nullable: true, description: 'A UUID made by the sender. No client gets two reminders with one.' })
  sendId?: string | null;
}

@ObjectType('ReminderSendPayload')
export class ReminderSendPayload extends Payload {
  @Field(() => Int, { nullable: true, description: 'Leaves out those who had it already.' })
  sentCount?: number;

  @Field(() => [BulkFailure], { nullable: true })
  failures?: BulkFailure[];

  @Field(() => MailType, { nullable: true, description: 'The first of the mails that it wrote.' })
  mail?: MailType;
}

@ObjectType('ReminderPayload')
export class ReminderPayload extends Payload {
  @Field(() => ReminderNode, { nullable: true })
  reminder?: ReminderNode;
}
