import { Field, ID, InputType, Int, ObjectType } from 'type-graphql';
import { incomeKinds, type ReturnKind } from '#common/returns/kinds';
import { Payload } from '../../../graphql/payload';
import { CalendarDate } from '../../../graphql/scalars';
import { enumOf } from '../enum-of';
import { KindEnum } from '../tax-returns/return.inputs';
import { ReturnSkipped } from '../tax-returns/return.types';

const timings = ['YEAR_END', 'NOW', 'NONE'] as const;
const TimingEnum = enumOf(
  'ChecklistTiming',
  timings,
  'YEAR_END holds a checklist whose year ends over a month from now.',
);

@InputType('RolloverInput')
export class RolloverInput {
  @Field(() => Int, { description: 'The year in which the periods end.' })
  taxYear!: number;

  @Field(() => KindEnum, { nullable: true, description: `Only one of ${incomeKinds.join(', ')}.` })
  kind?: ReturnKind | null;

  @Field(() => String, { nullable: true, description: 'Only the clients with this tag.' })
  tag?: string | null;

  @Field(() => TimingEnum, { defaultValue: 'YEAR_END' })
  checklists!: (typeof timings)[number];

  @Field(() => CalendarDate, { nullable: true, description: 'When personal checklists are due. March 31 if left out.' })
  dueOn?: string | null;
}

@InputType('RolloverRunInput')
export class RolloverRunInput extends RolloverInput {
  @Field(() => ID, { nullable: true, description: "The last step's `next`." })
  after?: string | null;
}

@ObjectType('RolloverPlan')
export class RolloverPlan {
  @Field(() => ID)
  clientId!: string;

  @Field(() => String)
  name!: string;

  @Field(() => String)
  title!: string;

  @Field(() => CalendarDate)
  fileBy!: string;

  @Field(() => String, { nullable: true })
  assigneeName!: string | null;

  @Field(() => String, { description: 'What becomes of its checklist, in words.' })
  checklist!: string;

  @Field(() => [String], { description: 'The documents that it asks for before any question is answered.' })
  documents!: string[];
}

@ObjectType('RolloverPreview')
export class RolloverPreview {
  @Field(() => Int)
  toMakeCount!: number;

  @Field(() => Int, { description: 'Clients who have their return for the year already.' })
  startedCount!: number;

  @Field(() => [ReturnSkipped])
  skipped!: ReturnSkipped[];

  @Field(() => [RolloverPlan], { description: 'The first 25 by name, of those that match the search.' })
  plans!: RolloverPlan[];
}

@ObjectType('RolloverRunPayload')
export class RolloverRunPayload extends Payload {
  @Field(() => Int, { nullable: true })
  madeCount?: number;

  @Field(() => Int, { nullable: true, description: 'The checklists that were sent.' })
  sentCount?: number;

  @Field(() => ID, { nullable: true, description: 'Null once every client has been reached.' })
  next?: string | null;
}
