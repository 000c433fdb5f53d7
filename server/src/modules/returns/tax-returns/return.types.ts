import { Field, ID, Int, ObjectType } from 'type-graphql';
import type { ReturnKind } from '#common/returns/kinds';
import type { Stage } from '#common/returns/stages';
import { connectionOf } from '../../../graphql/pagination';
import { Identified, Payload } from '../../../graphql/payload';
import { CalendarDate, DateTime } from '../../../graphql/scalars';
import { KindEnum, StageEnum } from './return.inputs';

@ObjectType()
abstract class ReturnFacts extends Identified {
  @Field(() => KindEnum)
  kind!: ReturnKind;

  @Field(() => CalendarDate)
  periodStart!: string;

  @Field(() => CalendarDate)
  periodEnd!: string;

  @Field(() => StageEnum)
  stage!: Stage;

  @Field(() => CalendarDate)
  fileBy!: string;

  @Field(() => CalendarDate, { nullable: true })
  filedOn!: string | null;

  @Field(() => String, { nullable: true })
  confirmation!: string | null;
}

@ObjectType('TaxReturn', { description: 'A return, as staff see it.' })
export class TaxReturnType extends ReturnFacts {
  @Field(() => Int, { description: 'The year in which its period ends.' })
  taxYear!: number;

  @Field(() => CalendarDate)
  stageSince!: string;

  @Field(() => CalendarDate, { nullable: true })
  payBy!: string | null;

  @Field(() => Boolean)
  fileByOverridden!: boolean;

  @Field(() => Boolean)
  payByOverridden!: boolean;

  @Field(() => String, { nullable: true })
  note!: string | null;

  @Field(() => CalendarDate, { nullable: true, description: 'When its checklist will be sent, if that is being held.' })
  checklistOn!: string | null;
}

export const TaxReturnConnection = connectionOf('TaxReturn', TaxReturnType);

@ObjectType('ReturnEvent')
export class ReturnEventType extends Identified {
  @Field(() => DateTime)
  at!: Date;

  @Field(() => String, { nullable: true, description: 'Null when it happened by itself.' })
  actorName!: string | null;

  @Field(() => StageEnum, { nullable: true, description: 'Where it moved to, if it did.' })
  stage!: Stage | null;

  @Field(() => String, { nullable: true })
  detail!: string | null;
}

@ObjectType('ReturnStageCount')
class StageCount {
  @Field(() => StageEnum)
  stage!: Stage;

  @Field(() => Int)
  count!: number;
}

@ObjectType('ReturnCounts')
export class ReturnCounts {
  @Field(() => [StageCount], { description: 'The open stages and, for one tax year or one client, the rest too.' })
  stages!: StageCount[];

  @Field(() => Int)
  open!: number;

  @Field(() => Int)
  mine!: number;

  @Field(() => Int)
  dueSoon!: number;

  @Field(() => Int)
  overdue!: number;

  @Field(() => Int)
  stuck!: number;
}

@ObjectType('OwnReturn', { description: 'A return, as its client sees it.' })
export class OwnReturn extends ReturnFacts {
  @Field(() => ID)
  clientId!: string;
}

@ObjectType('OwnPayment', { description: 'A day by which a client pays the government.' })
export class OwnPayment {
  @Field(() => ID)
  clientId!: string;

  @Field(() => CalendarDate)
  dueOn!: string;

  @Field(() => String)
  title!: string;
}

@ObjectType('OwnReturns')
export class OwnReturns {
  @Field(() => [OwnReturn], { description: 'Those that are open, or were filed in the last 90 days.' })
  returns!: OwnReturn[];

  @Field(() => [OwnPayment], { description: 'From today on, soonest first.' })
  payments!: OwnPayment[];
}

@ObjectType('ReturnCreatePayload')
export class ReturnCreatePayload extends Payload {
  @Field(() => ID, { nullable: true })
  returnId?: string;
}

@ObjectType('ReturnSkipped')
export class ReturnSkipped {
  @Field(() => String)
  name!: string;

  @Field(() => String)
  reason!: string;
}

@ObjectType('ReturnsChangedPayload')
export class ReturnsChanged extends Payload {
  @Field(() => Int, { nullable: true, description: 'Leaves out those that were so already.' })
  changedCount?: number;

  @Field(() => [ReturnSkipped], { nullable: true })
  skipped?: ReturnSkipped[];
}
