import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { connectionOf } from '../../graphql/pagination';
import { Identified, Payload } from '../../graphql/payload';
import { CalendarDate, DateTime } from '../../graphql/scalars';
import type { Client } from '../clients';
import { ConfirmInput } from '../identity';

@ObjectType('Retention', { description: "How long one client's records are kept. Its id is the client's." })
export class RetentionType extends Identified {
  client!: Client;

  @Field(() => DateTime, { nullable: true, description: 'Null while they are a client.' })
  closedAt!: Date | null;

  @Field(() => CalendarDate, { nullable: true, description: 'From this day, an owner may erase them.' })
  keepUntil!: string | null;

  @Field(() => String, { nullable: true, description: 'Set while they are under a legal hold.' })
  holdReason!: string | null;

  @Field(() => DateTime, { nullable: true })
  heldAt!: Date | null;

  @Field(() => String, { nullable: true })
  heldBy!: string | null;

  @Field(() => String, { nullable: true, description: 'Why they cannot be erased now. Null if they can.' })
  whyKept!: string | null;
}

@ObjectType('RetentionReview')
export class RetentionReview {
  @Field(() => [RetentionType], { description: 'The first 25 whose day has come, longest overdue first.' })
  due!: RetentionType[];

  @Field(() => Int)
  dueCount!: number;

  @Field(() => [RetentionType])
  held!: RetentionType[];

  @Field(() => Int, { description: 'Former clients whose day has not come.' })
  laterCount!: number;

  @Field(() => CalendarDate, { nullable: true })
  nextDueOn!: string | null;
}

@ObjectType('Destruction', { description: 'The record that a client was erased.' })
class DestructionType extends Identified {
  @Field(() => String)
  name!: string;

  @Field(() => String, { nullable: true })
  code!: string | null;

  @Field(() => DateTime)
  closedAt!: Date;

  @Field(() => CalendarDate)
  keepUntil!: string;

  @Field(() => [String], { description: 'Such as "3 documents".' })
  contents!: string[];

  @Field(() => [String])
  invoiceNumbers!: string[];

  @Field(() => String)
  erasedBy!: string;

  @Field(() => DateTime)
  erasedAt!: Date;
}

export const DestructionConnection = connectionOf('Destruction', DestructionType);

@InputType('ClientKeepUntilSetInput')
export class KeepUntilSetInput {
  @Field(() => ID)
  clientId!: string;

  @Field(() => CalendarDate)
  keepUntil!: string;

  @Field(() => CalendarDate, { nullable: true, description: 'The day that the form started from.' })
  was?: string | null;
}

@InputType('ClientHoldPlaceInput')
export class HoldPlaceInput {
  @Field(() => ID)
  clientId!: string;

  @Field(() => String)
  reason!: string;
}

@InputType('ClientHoldReleaseInput')
export class HoldReleaseInput {
  @Field(() => ID)
  clientId!: string;

  @Field(() => String, { nullable: true, description: 'The reason that was on screen. A different hold stays.' })
  was?: string | null;
}

@InputType('ClientPurgeInput')
export class ClientPurgeInput extends ConfirmInput {
  @Field(() => [ID])
  clientIds!: string[];
}

@ObjectType('ClientPurgePayload')
export class ClientPurgePayload extends Payload {
  @Field(() => [DestructionType], { nullable: true })
  erased?: DestructionType[];

  @Field(() => [String], { nullable: true, description: 'For each client that was left, their name and the reason.' })
  skipped?: string[];
}
