import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Named } from '../../../graphql/names';
import { connectionOf } from '../../../graphql/pagination';
import { Identified, Payload } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';
import { AccountType } from '../../identity';

@ObjectType('MessageAuthor', { description: 'Only a name, since clients see it of staff.' })
class MessageAuthor extends Named {}

@ObjectType('Message')
export class MessageType extends Identified {
  @Field(() => ID)
  draftId!: string;

  @Field(() => Boolean)
  fromFirm!: boolean;

  @Field(() => MessageAuthor)
  author!: MessageAuthor;

  @Field(() => String)
  body!: string;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'When the first on the other side read it.' })
  readAt!: Date | null;
}

export const MessageConnection = connectionOf('Message', MessageType);

@ObjectType('MessageThread')
export class MessageThread {
  @Field(() => ID, { description: "The same as the client's." })
  id!: string;

  @Field(() => AccountType)
  client!: AccountType;

  @Field(() => MessageType)
  latest!: MessageType;

  @Field(() => Int, { description: "The client's messages that the viewer has not read." })
  unreadCount!: number;

  @Field(() => Boolean, { description: 'The client wrote last, and staff have not said that it needs no reply.' })
  needsReply!: boolean;
}

export const MessageThreadConnection = connectionOf('MessageThread', MessageThread);

@InputType('MessageThreadFilter')
export class ThreadFilter {
  @Field(() => String, { nullable: true, description: "Words in the client's name, company or email." })
  search?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'True leaves out the threads that the viewer has read.' })
  unread?: boolean | null;

  @Field(() => Boolean, { nullable: true, description: 'True gives only the threads that wait for a reply.' })
  needsReply?: boolean | null;

  @Field(() => ID, { nullable: true })
  clientId?: string | null;
}

@InputType('MessageMarkInput')
export class MessageMarkInput {
  @Field(() => ID, { description: 'The latest message of the thread.' })
  id!: string;

  @Field(() => Boolean, {
    nullable: true,
    description: "True makes the client's last message unread, for the viewer alone.",
  })
  unread?: boolean | null;

  @Field(() => Boolean, { nullable: true })
  needsReply?: boolean | null;
}

@InputType('MessageSendInput')
export class MessageSendInput {
  @Field(() => ID, { description: 'A UUID made on the device. However often it is sent, there is one message.' })
  draftId!: string;

  @Field(() => ID, { nullable: true, description: "Whose thread it goes in. Left out, the sender's own." })
  clientId?: string | null;

  @Field(() => String)
  body!: string;
}

@ObjectType('MessageSendPayload')
export class MessageSendPayload extends Payload {
  @Field(() => MessageType, { nullable: true })
  message?: MessageType;
}
