import { Field, ID, InputType, ObjectType } from 'type-graphql';
import { connectionOf } from '../../graphql/pagination';
import { Identified } from '../../graphql/payload';
import { DateTime } from '../../graphql/scalars';

@ObjectType('AuditChange', { description: "One field's text before and after an edit. Null is blank, or not there." })
export class AuditChangeType {
  @Field(() => String)
  label!: string;

  @Field(() => String, { nullable: true })
  from!: string | null;

  @Field(() => String, { nullable: true })
  to!: string | null;
}

@ObjectType('AuditEvent')
export class AuditEventType extends Identified {
  @Field(() => String, { description: 'Such as FILE_UPLOADED, FILE_DOWNLOADED or FILE_WITHDRAWN. More may be added.' })
  action!: string;

  @Field(() => ID, { nullable: true, description: 'The account that it concerns, if there is one.' })
  clientId!: string | null;

  @Field(() => ID, { nullable: true })
  fileId!: string | null;

  @Field(() => ID, { nullable: true, description: 'What else was acted on, such as an invoice or a request.' })
  recordId!: string | null;

  @Field(() => String)
  detail!: string;

  @Field(() => [AuditChangeType], { nullable: true, description: 'Set for an edit.' })
  changes!: AuditChangeType[] | null;

  @Field(() => String, { nullable: true })
  address!: string | null;

  @Field(() => DateTime)
  createdAt!: Date;
}

export const AuditEventConnection = connectionOf('AuditEvent', AuditEventType);

@InputType('AuditFilter')
export class AuditFilter {
  @Field(() => ID, { nullable: true })
  clientId?: string | null;

  @Field(() => ID, { nullable: true })
  fileId?: string | null;

  @Field(() => String, {
    nullable: true,
    description: "Part of the detail, such as a file's name or an invoice's number.",
  })
  search?: string | null;
}
