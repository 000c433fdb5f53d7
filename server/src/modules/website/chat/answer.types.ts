import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { Identified, IdInput } from '../../../graphql/payload';
import { DateTime } from '../../../graphql/scalars';
import { WAS } from '../../../graphql/was';

@InputType('ChatAnswerFieldsInput')
@ObjectType('ChatAnswerFields')
class ChatAnswerFields {
  @Field(() => String, { description: 'As it is offered to a visitor to tap.' })
  question!: string;

  @Field(() => String, { description: "It may name the firm's details in braces, as in {phone}." })
  text!: string;

  @Field(() => String, { description: 'A path on the site, or empty.' })
  link!: string;

  @Field(() => String, { description: 'The ways of asking that staff have added, one on each line.' })
  wordings!: string;

  @Field(() => String, { description: 'On or Off.' })
  status!: string;
}

@ObjectType('ChatAnswer')
export class ChatAnswerType extends ChatAnswerFields {
  @Field(() => ID)
  id!: string;

  @Field(() => Boolean, { description: 'It came with the product.' })
  isShipped!: boolean;

  @Field(() => Boolean, { description: 'The firm wrote it, or has changed it.' })
  isEdited!: boolean;

  @Field(() => Boolean, { description: 'It only sends the visitor to a person.' })
  isReferral!: boolean;
}

@InputType('ChatAnswerSaveInput')
export class ChatAnswerSaveInput extends ChatAnswerFields {
  @Field(() => ID, { description: 'For a new answer, a UUID made on the device.' })
  id!: string;

  @Field(() => ChatAnswerFields, WAS)
  was?: ChatAnswerFields | null;

  @Field(() => ID, { nullable: true, description: 'The unanswered question that this takes off the list.' })
  answersQuestionId?: string | null;
}

@ObjectType('ChatQuestion')
export class ChatQuestionType extends Identified {
  @Field(() => String)
  wording!: string;

  @Field(() => Int, { description: 'How many chats it was asked in.' })
  chats!: number;

  @Field(() => DateTime)
  lastAskedAt!: Date;

  @Field(() => ID, { nullable: true, description: "The assistant's guess." })
  likelyAnswerId!: string | null;
}

@InputType('ChatQuestionAttachInput')
export class ChatQuestionAttachInput extends IdInput {
  @Field(() => ID)
  answerId!: string;

  @Field(() => String, { description: "The visitor's words, less anything personal." })
  wording!: string;
}

@ObjectType('ChatTrial')
export class ChatTrialType {
  @Field(() => String)
  text!: string;

  @Field(() => Boolean)
  answered!: boolean;

  @Field(() => [String])
  suggestions!: string[];
}
