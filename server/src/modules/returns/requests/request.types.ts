import { Extensions, Field, ID, Int, ObjectType, registerEnumType } from 'type-graphql';
import { connectionOf } from '../../../graphql/pagination';
import { Identified, Payload } from '../../../graphql/payload';
import { CalendarDate, DateTime } from '../../../graphql/scalars';
import { ClientFileType } from '../../documents';
import { AccountType } from '../../identity';
import { AcceptedAs, ItemState } from './item.entity';
import { RequestState } from './request.entity';
import { ItemRulesType } from './rules.types';

registerEnumType(RequestState, { name: 'RequestState' });
registerEnumType(AcceptedAs, { name: 'AcceptedAs' });
registerEnumType(ItemState, { name: 'RequestItemState' });

@ObjectType('RequestItem')
export class RequestItemType {
  @Field(() => ID, { description: 'Give it to `fileUpload` as `requestItemId`.' })
  id!: string;

  @Field(() => String)
  label!: string;

  @Field(() => String, { nullable: true })
  hint!: string | null;

  @Field(() => ItemRulesType, { nullable: true })
  rules!: ItemRulesType | null;

  @Field(() => String, { nullable: true })
  answer!: string | null;

  @Field(() => String, { nullable: true, description: 'The answer to the same question a year before.' })
  lastAnswer!: string | null;

  @Field(() => Boolean, { description: 'The answers so far do not call for it.' })
  hidden!: boolean;

  @Field(() => ItemState)
  state!: ItemState;

  @Field(() => AcceptedAs, { nullable: true, description: 'Why it is ACCEPTED, if not for its files.' })
  acceptedAs!: AcceptedAs | null;

  @Field(() => String, { nullable: true, description: 'Why it does not apply.' })
  clientNote!: string | null;

  @Field(() => String, { nullable: true, description: 'Why it was last sent back.' })
  staffNote!: string | null;

  @Extensions({ usualRows: 2 })
  @Field(() => [ClientFileType], { description: 'Oldest first.' })
  readonly files!: Promise<ClientFileType[]>;
}

@ObjectType('DocumentRequest')
export class DocumentRequestType extends Identified {
  @Field(() => AccountType)
  client!: AccountType;

  @Field(() => String)
  title!: string;

  @Field(() => String, { nullable: true })
  note!: string | null;

  @Field(() => CalendarDate)
  dueOn!: string;

  @Field(() => RequestState)
  state!: RequestState;

  /** Hidden ones too. */
  everyItem!: RequestItemType[];

  @Field(() => CalendarDate, { nullable: true, description: 'The next follow-up, while the client owes something.' })
  followUpOn!: string | null;

  @Field(() => CalendarDate, { nullable: true })
  followedUpOn!: string | null;

  @Field(() => DateTime)
  createdAt!: Date;

  @Field(() => DateTime, { nullable: true, description: 'When the client said that they had finished.' })
  finishedAt!: Date | null;
}

export const DocumentRequestConnection = connectionOf('DocumentRequest', DocumentRequestType);

@ObjectType('RequestSkippedClient')
export class SkippedClient {
  @Field(() => ID)
  clientId!: string;

  @Field(() => String)
  name!: string;

  @Field(() => String)
  reason!: string;
}

@ObjectType('RequestSendPayload')
export class RequestSendPayload extends Payload {
  @Field(() => Int, { nullable: true })
  sentCount?: number;

  @Field(() => [SkippedClient], { nullable: true })
  skipped?: SkippedClient[];
}

@ObjectType('RequestFollowUpPayload')
export class RequestFollowUpPayload extends Payload {
  @Field(() => Int, { nullable: true })
  sentCount?: number;

  @Field(() => Int, {
    nullable: true,
    description: 'Those with nothing owed, a follow-up already today, or a client who may not be mailed.',
  })
  skippedCount?: number;

  @Field(() => [String], { nullable: true, description: 'The names of the clients who were followed up.' })
  sentTo?: string[];
}

@ObjectType('RequestAnswersAcceptPayload')
export class RequestAnswersAcceptPayload extends Payload {
  @Field(() => Int, { nullable: true })
  acceptedCount?: number;
}
