import { Field, ID, InputType, Int, ObjectType, registerEnumType } from 'type-graphql';
import { type Frequency, frequencyLabels } from '#common/invoices/recurrence';
import { connectionOf } from '../../../graphql/pagination';
import { Identified, IdInput, Payload } from '../../../graphql/payload';
import { CalendarDate, Cents, DateTime } from '../../../graphql/scalars';
import { InvoiceContent } from '../invoice.inputs';

const FrequencyEnum = Object.fromEntries(Object.keys(frequencyLabels).map((frequency) => [frequency, frequency]));
registerEnumType(FrequencyEnum, { name: 'InvoiceFrequency' });

@ObjectType('InvoiceDraft')
export class DraftType extends Identified {
  @Field(() => InvoiceContent)
  content!: InvoiceContent;

  @Field(() => Cents)
  total!: number;

  @Field(() => String, {
    nullable: true,
    description: 'For one that a schedule left: its period, and why it was not sent.',
  })
  origin?: string | null;

  @Field(() => Int)
  revision!: number;

  @Field(() => DateTime)
  updatedAt!: Date;
}

export const DraftConnection = connectionOf('InvoiceDraft', DraftType);

@ObjectType('InvoiceSchedule')
export class ScheduleType extends Identified {
  @Field(() => InvoiceContent)
  content!: InvoiceContent;

  @Field(() => Cents)
  total!: number;

  @Field(() => FrequencyEnum)
  frequency!: Frequency;

  @Field(() => CalendarDate)
  startsOn!: string;

  @Field(() => Boolean)
  atMonthEnd!: boolean;

  @Field(() => CalendarDate, { nullable: true })
  endsOn?: string | null;

  @Field(() => Boolean)
  sends!: boolean;

  @Field(() => Boolean)
  paused!: boolean;

  @Field(() => CalendarDate, { nullable: true, description: 'Null once it has ended.' })
  nextOn?: string | null;

  @Field(() => CalendarDate, { nullable: true })
  lastBilledOn?: string | null;

  @Field(() => Int)
  revision!: number;
}

export const ScheduleConnection = connectionOf('InvoiceSchedule', ScheduleType);

@InputType('UnsentFilter')
export class UnsentFilter {
  @Field(() => ID, { nullable: true })
  id?: string | null;

  @Field(() => ID, { nullable: true })
  clientId?: string | null;
}

@InputType('InvoiceDraftSaveInput')
export class InvoiceDraftSaveInput {
  @Field(() => ID, { nullable: true, description: 'Left out for a new one.' })
  id?: string | null;

  @Field(() => Int, { nullable: true, description: 'Refuses the edit if it has changed since.' })
  revision?: number | null;

  @Field(() => InvoiceContent)
  content!: InvoiceContent;
}

@InputType('InvoiceScheduleSaveInput')
export class InvoiceScheduleSaveInput extends InvoiceDraftSaveInput {
  @Field(() => FrequencyEnum)
  frequency!: Frequency;

  @Field(() => CalendarDate, { description: 'Sets the day of the month. In a shorter month, that is its last.' })
  startsOn!: string;

  @Field(() => Boolean, { nullable: true, description: "Each month's last day, whatever the day of `startsOn`." })
  atMonthEnd?: boolean | null;

  @Field(() => CalendarDate, { nullable: true })
  endsOn?: string | null;

  @Field(() => Boolean, { description: 'False leaves drafts.' })
  sends!: boolean;

  @Field(() => Boolean, {
    nullable: true,
    description: 'For a new one: leaves a draft for each date that has passed. They are otherwise skipped.',
  })
  draftPast?: boolean | null;
}

@InputType('InvoiceSchedulePauseInput')
export class InvoiceSchedulePauseInput extends IdInput {
  @Field(() => Boolean)
  paused!: boolean;
}

@ObjectType('InvoiceDraftPayload')
export class InvoiceDraftPayload extends Payload {
  @Field(() => DraftType, { nullable: true })
  draft?: DraftType | null;
}

@ObjectType('InvoiceSchedulePayload')
export class InvoiceSchedulePayload extends Payload {
  @Field(() => ScheduleType, { nullable: true })
  schedule?: ScheduleType | null;
}
