import { Field, ID, InputType, registerEnumType } from 'type-graphql';
import { IdInput } from '../../../graphql/payload';
import { CalendarDate } from '../../../graphql/scalars';
import { WAS } from '../../../graphql/was';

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

  @Field(() => String, { nullable: true, description: "Words in the title or the client's name." })
  search?: string | null;
}

@InputType('ChecklistItemInput')
export class ChecklistItemInput {
  @Field(() => ID, { nullable: true, description: 'In an update, the item that this is. It keeps its answer.' })
  id?: string | null;

  @Field(() => String)
  label!: string;

  @Field(() => String, { nullable: true })
  hint?: string | null;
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
