import { Field, Int, ObjectType, registerEnumType } from 'type-graphql';
import { connectionOf } from '../../graphql/pagination';
import { Identified, Payload } from '../../graphql/payload';
import { DateTime } from '../../graphql/scalars';
import { MailStatus } from './mail.entity';

registerEnumType(MailStatus, {
  name: 'MailStatus',
  valuesConfig: {
    HELD: { description: 'It came back with a backup, and waits for staff to release it.' },
    SENT: { description: 'The mail server accepted it.' },
    FAILED: { description: 'It is still owed, and will not go until staff act.' },
    CANCELLED: { description: 'Its reason lapsed, or staff stopped it.' },
  },
});

@ObjectType('Mail')
export class MailType extends Identified {
  @Field(() => String, { description: 'Where it went, or where it would go now.' })
  recipient!: string;

  @Field(() => String)
  subject!: string;

  @Field(() => MailStatus)
  status!: MailStatus;

  @Field(() => Boolean, { description: 'It was cancelled, and can no longer be sent.' })
  withdrawn!: boolean;

  @Field(() => Int)
  attempts!: number;

  @Field(() => String, { nullable: true, description: 'Why it has not gone.' })
  lastError!: string | null;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true })
  sentAt!: Date | null;
}

@ObjectType('MailBody')
export class MailBodyType {
  @Field(() => String)
  text!: string;

  @Field(() => String)
  html!: string;
}

export const MailConnection = connectionOf('Mail', MailType);

@ObjectType('MailRetryPayload')
export class MailRetryPayload extends Payload {
  @Field(() => MailType, { nullable: true })
  mail?: MailType;
}

@ObjectType('MailCountPayload')
export class MailCountPayload extends Payload {
  @Field(() => Int, { nullable: true, description: 'How many mails it changed.' })
  count?: number;
}

@ObjectType('MailQueue', { description: 'The mail that has not gone.' })
export class MailQueueType {
  @Field(() => Int)
  waiting!: number;

  @Field(() => Int)
  held!: number;

  @Field(() => Int)
  failed!: number;

  @Field(() => String, { nullable: true, description: 'Set while the mail server is away, or refuses the sender.' })
  pausedBecause!: string | null;
}
