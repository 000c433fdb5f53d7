import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Payload } from '../../../graphql/payload';

@InputType('ChatStartInput')
export class ChatStartInput {
  @Field(() => String)
  name!: string;

  @Field(() => String)
  email!: string;

  @Field(() => Int, { nullable: true, description: 'How long the start form was open, for the bot check.' })
  msOnForm?: number | null;

  @Field(() => String, { nullable: true, description: 'Human verification, which overrides a failed bot check.' })
  proof?: string | null;
}

@ObjectType('ChatStartPayload')
export class ChatStartPayload extends Payload {
  @Field(() => ID, { nullable: true, description: 'A secret: whoever holds it can speak in the conversation.' })
  threadId?: string;

  @Field(() => String, { nullable: true })
  greeting?: string;
}

@InputType('ChatEndInput')
export class ChatEndInput {
  @Field(() => ID)
  threadId!: string;
}

@InputType('ChatSendInput')
export class ChatSendInput extends ChatEndInput {
  @Field(() => String)
  message!: string;
}

@ObjectType('ChatSendPayload')
export class ChatSendPayload extends Payload {
  @Field(() => String, { nullable: true, description: 'Plain text, with any link written out in full.' })
  response?: string;

  @Field(() => [String], { nullable: true, description: 'Up to three questions to offer. Send one as it is.' })
  suggestions?: string[];

  @Field(() => Boolean, { nullable: true, description: 'This reply ended the conversation.' })
  ended?: boolean;
}
