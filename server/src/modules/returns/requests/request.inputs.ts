import { Field, ID, InputType, Int, registerEnumType } from 'type-graphql';
import { IdInput } from '../../../graphql/payload';
import { CalendarDate } from '../../../graphql/scalars';
import { WAS } from '../../../graphql/was';
import { ItemRulesType } from './rules.types';

export enum RequestView {
  ACTIVE = 'ACTIVE',
  OWED = 'OWED',
  OVERDUE = 'OVERDUE',
  DUE_SOON = 'DUE_SOON',
  TO_REVIEW = 'TO_REVIEW',
  DONE = 'DONE',
}
registerEnumType(RequestView, {
  name: 'RequestView',
  valuesConfig: {
    ACTIVE: { description: 'Owed, or to review.' },
    DUE_SOON: { description: 'Owed, and due within seven days.' },
    DONE: { description: 'Complete or closed.' },
  },
});

@InputType('RequestFilter')
export class RequestFilter {
  @Field(() => RequestView, { nullable: true })
  view?: RequestView | null;

  @Field(() => ID, { nullable: true })
  clientId?: string | null;

  @Field(() => ID, { nullable: true })
  returnId?: string | null;

  @Field(() => String, { nullable: true, description: "Words in the title or the client's name." })
  search?: string | null;
}

@InputType('ChecklistItemInput')
export class ChecklistItemInput {
  @Field(() => ID, {
    nullable: true,
    description:
      'In an update, the item that this is. It keeps its answer, unless that was accepted and it now asks for something else.',
  })
  id?: string | null;

  @Field(() => String)
  label!: string;

  @Field(() => String, { nullable: true })
  hint?: string | null;

  @Field(() => ItemRulesType, {
    nullable: true,
    description: 'Null for a plain upload. Left out, they stay as they are.',
  })
  rules?: ItemRulesType | null;
}

@InputType('RequestDetailsInput')
class RequestDetailsInput {
  @Field(() => String)
  title!: string;

  @Field(() => String, { nullable: true })
  note?: string | null;

  @Field(() => CalendarDate)
  dueOn!: string;

  @Field(() => [ChecklistItemInput])
  items!: ChecklistItemInput[];
}

@InputType('RequestSendInput')
export class RequestSendInput extends RequestDetailsInput {
  @Field(() => [ID])
  clientIds!: string[];

  @Field(() => ID, { nullable: true, description: 'The return that it is for, when there is one client.' })
  returnId?: string | null;

  @Field(() => Int, {
    nullable: true,
    description: "It is for each client's income return of this year, where they have one.",
  })
  taxYear?: number | null;
}

@InputType('RequestLinkInput')
export class RequestLinkInput extends IdInput {
  @Field(() => ID, { nullable: true, description: 'Null for none.' })
  returnId?: string | null;
}

@InputType('AnswerInput')
class AnswerInput {
  @Field(() => String, { nullable: true })
  answer?: string | null;
}

@InputType('RequestItemAnswerInput')
export class RequestItemAnswerInput extends IdInput {
  @Field(() => String, {
    nullable: true,
    description: '"Yes" or "No", a choice, text, YYYY-MM-DD or dollars. Blank clears it.',
  })
  answer?: string | null;

  @Field(() => AnswerInput, WAS)
  was?: AnswerInput | null;
}

@InputType('SeenAnswerInput')
class SeenAnswerInput extends IdInput {
  @Field(() => String)
  answer!: string;
}

@InputType('RequestAnswersAcceptInput')
export class RequestAnswersAcceptInput extends IdInput {
  @Field(() => [SeenAnswerInput], { description: "The request's items, with their answers as they were seen." })
  answers!: SeenAnswerInput[];
}

@InputType('RequestUpdateInput')
export class RequestUpdateInput extends RequestDetailsInput {
  @Field(() => ID)
  id!: string;

  @Field(() => RequestDetailsInput, WAS)
  was?: RequestDetailsInput | null;
}

@InputType('RequestCloseInput')
export class RequestCloseInput extends IdInput {
  @Field(() => Boolean, { description: 'False reopens it.' })
  closed!: boolean;
}

@InputType('RequestFollowUpInput')
export class RequestFollowUpInput extends RequestFilter {
  @Field(() => [ID], { nullable: true, description: 'Left out, every request that matches the filter.' })
  ids?: string[] | null;
}

@InputType('RequestItemSkipInput')
export class RequestItemSkipInput extends IdInput {
  @Field(() => Boolean, { defaultValue: true, description: 'False takes it back.' })
  notApplicable!: boolean;

  @Field(() => String, { nullable: true })
  note?: string | null;
}

@InputType('RequestItemAcceptInput')
export class RequestItemAcceptInput extends IdInput {
  @Field(() => [ID], {
    nullable: true,
    description: "The item's files as they were seen. If they have changed, it is refused.",
  })
  fileIds?: string[] | null;

  @Field(() => Boolean, { nullable: true, description: 'It was handed over on paper.' })
  onPaper?: boolean | null;
}

@InputType('SentBackNoteInput')
class SentBackNoteInput {
  @Field(() => String, { nullable: true, description: 'Null unless the item stands sent back.' })
  note?: string | null;
}

@InputType('RequestItemSendBackInput')
export class RequestItemSendBackInput extends IdInput {
  @Field(() => String)
  note!: string;

  @Field(() => SentBackNoteInput, WAS)
  was?: SentBackNoteInput | null;
}
