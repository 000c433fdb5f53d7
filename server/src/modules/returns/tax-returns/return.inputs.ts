import { Field, ID, InputType, Int } from 'type-graphql';
import type { Frequency } from '#common/deadlines';
import { type ReturnKind, returnKinds } from '#common/returns/kinds';
import { allStages, type Stage } from '#common/returns/stages';
import { CalendarDate } from '../../../graphql/scalars';
import { WAS } from '../../../graphql/was';
import { enumOf } from '../enum-of';

export const KindEnum = enumOf('ReturnKind', Object.keys(returnKinds));
export const StageEnum = enumOf('ReturnStage', allStages);
const FrequencyEnum = enumOf('ReturnFrequency', ['monthly', 'quarterly', 'annual']);

export const returnViews = ['OPEN', 'MINE', 'DUE_SOON', 'OVERDUE', 'STUCK'] as const;
export type ReturnView = (typeof returnViews)[number];
const ViewEnum = enumOf('ReturnView', [...returnViews], 'Each holds only open returns. DUE_SOON is seven days.');

export const returnSorts = ['FILE_BY', 'PAY_BY', 'CLIENT', 'KIND', 'STAGE', 'ASSIGNEE'] as const;
export type ReturnSort = (typeof returnSorts)[number];
const SortEnum = enumOf('ReturnSort', [...returnSorts]);

@InputType('ReturnFilter')
export class ReturnFilter {
  @Field(() => ViewEnum, { nullable: true })
  view?: ReturnView | null;

  @Field(() => StageEnum, { nullable: true })
  stage?: Stage | null;

  @Field(() => KindEnum, { nullable: true })
  kind?: ReturnKind | null;

  @Field(() => Int, { nullable: true })
  taxYear?: number | null;

  @Field(() => ID, { nullable: true, description: 'A member of staff, or "none".' })
  assigneeId?: string | null;

  @Field(() => ID, { nullable: true })
  clientId?: string | null;

  @Field(() => String, { nullable: true, description: "Words in the client's name, email or code." })
  search?: string | null;

  @Field(() => SortEnum, { nullable: true, description: 'FILE_BY if left out.' })
  sort?: ReturnSort | null;

  @Field(() => Boolean, { nullable: true })
  descending?: boolean | null;
}

@InputType('ReturnCreateInput')
export class ReturnCreateInput {
  @Field(() => ID)
  clientId!: string;

  @Field(() => KindEnum)
  kind!: ReturnKind;

  @Field(() => Int, { nullable: true, description: "For a yearly return, whose period follows the client's year end." })
  taxYear?: number | null;

  @Field(() => CalendarDate, { nullable: true, description: 'For any other.' })
  periodEnd?: string | null;

  @Field(() => FrequencyEnum, { nullable: true, description: "For GST, PST and payroll. Left out, the client's own." })
  frequency?: Frequency | null;
}

@InputType('ReturnSeenInput', { description: 'A return as it was seen. If a given field has changed, it is skipped.' })
export class ReturnSeenInput {
  @Field(() => ID)
  id!: string;

  @Field(() => StageEnum, { nullable: true })
  stage?: Stage | null;

  @Field(() => ID, { nullable: true, description: '"none" for nobody.' })
  assigneeId?: string | null;

  @Field(() => CalendarDate, { nullable: true })
  fileBy?: string | null;

  @Field(() => CalendarDate, { nullable: true })
  payBy?: string | null;
}

@InputType()
export abstract class ReturnSelection {
  @Field(() => [ReturnSeenInput], { nullable: true })
  returns?: ReturnSeenInput[] | null;

  @Field(() => ReturnFilter, { nullable: true, description: 'In place of `returns`, all that match.' })
  filter?: ReturnFilter | null;
}

@InputType('ReturnMoveInput')
export class ReturnMoveInput extends ReturnSelection {
  @Field(() => StageEnum)
  stage!: Stage;

  @Field(() => CalendarDate, { nullable: true, description: 'For FILED. Today if left out.' })
  filedOn?: string | null;

  @Field(() => String, { nullable: true, description: 'For FILED, and one return.' })
  confirmation?: string | null;
}

@InputType('ReturnAssignInput')
export class ReturnAssignInput extends ReturnSelection {
  @Field(() => ID, { nullable: true, description: 'Null for nobody.' })
  staffId?: string | null;
}

@InputType('ReturnDatesSetInput')
export class ReturnDatesSetInput extends ReturnSelection {
  @Field(() => CalendarDate, { nullable: true })
  fileBy?: string | null;

  @Field(() => CalendarDate, { nullable: true })
  payBy?: string | null;

  @Field(() => Boolean, { nullable: true, description: 'Goes back to the computed dates.' })
  restore?: boolean | null;

  @Field(() => String, { nullable: true })
  reason?: string | null;
}

@InputType('ReturnDetailsInput')
class ReturnDetailsInput {
  @Field(() => CalendarDate, { nullable: true })
  periodEnd?: string | null;

  @Field(() => CalendarDate, { nullable: true })
  filedOn?: string | null;

  @Field(() => String, { nullable: true })
  confirmation?: string | null;

  @Field(() => String, { nullable: true })
  note?: string | null;
}

@InputType('ReturnUpdateInput')
export class ReturnUpdateInput extends ReturnDetailsInput {
  @Field(() => ID)
  id!: string;

  @Field(() => ReturnDetailsInput, WAS)
  was?: ReturnDetailsInput | null;
}
